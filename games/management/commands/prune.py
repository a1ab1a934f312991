from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.accounts.erasure import begin_erasing, delete_gently, finish_erasing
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
            for key in guests.values_list("pk", flat=True):
                if leaving := begin_erasing(guests.filter(pk=key)):  # unless just come back
                    finish_erasing(leaving)
            for interrupted in Player.objects.being_erased():
                finish_erasing(interrupted)
            delete_gently(Challenge.objects.deserted())
            delete_gently(analyses)
            is_orphan = ~Exists(Game.objects.filter(pk=OuterRef("game")))
            for model in (Checkpoint, CoachLines, ReplayLink, ReviewResult, Win):
                delete_gently(model.objects.filter(is_orphan))
            call_command("clearsessions")
        self.stdout.write(f"{'Would remove' if dry_run else 'Removed'} {found}")
