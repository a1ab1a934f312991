from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.challenges.models import Challenge
from games.models import (
    Analysis,
    Checkpoint,
    CoachLines,
    Game,
    Player,
    ReplayLink,
    ReviewResult,
    Win,
)
from games.puzzles.models import Attempt

IDLE_DAYS = 400  # a guest's cookie lasts 365
ANALYSES_LAST = timedelta(days=30)
AT_A_TIME = 100  # so that no move waits long for SQLite's one writer


class Command(BaseCommand):
    help = "Remove long-idle guests with their games, expired logins and old solver answers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days", type=int, default=IDLE_DAYS, help="since a guest's last visit"
        )
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= 36_500:
            raise CommandError("--days must be from 1 to 36500")
        now = timezone.now()
        since = now - timedelta(days=days)
        played = Game.objects.filter(player=OuterRef("pk"), played_at__gte=since)
        puzzled = Attempt.objects.filter(player=OuterRef("pk"), played_at__gte=since)
        is_idle = ~Exists(played) & ~Exists(puzzled)
        guests = Player.objects.filter(is_idle, user=None, visited_at__lt=since)
        # The statistics need the verdict on a deal for as long as a game starts from it.
        dealt = Game.objects.filter(start_key=OuterRef("position_key"))
        analyses = Analysis.objects.filter(~Exists(dealt), asked_at__lt=now - ANALYSES_LAST)
        found = f"idle guests: {guests.count()}, old solver answers: {analyses.count()}"
        if not dry_run:
            _delete(guests)
            _delete(Challenge.objects.deserted())
            _delete(analyses)
            is_orphan = ~Exists(Game.objects.filter(pk=OuterRef("game")))
            for model in (Checkpoint, CoachLines, ReplayLink, ReviewResult, Win):
                _delete(model.objects.filter(is_orphan))
            call_command("clearsessions")
        self.stdout.write(f"{'Would remove' if dry_run else 'Removed'} {found}")


def _delete(rows: QuerySet[Any]) -> None:
    while keys := list(rows.values_list("pk", flat=True)[:AT_A_TIME]):
        rows.filter(pk__in=keys).delete()
