from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.accounts.erasure import begin_erasing, delete_gently, finish_erasing
from games.challenges.models import Challenge
from games.made import removal
from games.made.models import MadeRules, Survey
from games.models import (
    Analysis,
    Checkpoint,
    CoachLines,
    Game,
    Player,
    RateCount,
    RecentLogin,
    ReplayLink,
    ReviewResult,
    Win,
)
from games.moderation.models import Report
from games.privacy.retention import ANALYSES_LAST, CLOSED_REPORTS_LAST
from games.puzzles.models import Attempt


class Command(BaseCommand):
    help = "Remove long-idle guests with their games, and all else that has passed its time."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days", type=int, default=settings.GUEST_DAYS, help="since a guest's last visit"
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
            Game.objects.reveal_overdue()
            delete_gently(Challenge.objects.deserted())
            removal.remove(MadeRules.objects.forgotten())
            delete_gently(analyses)
            delete_gently(Survey.objects.filter(checked_at__lt=now - ANALYSES_LAST))
            is_orphan = ~Exists(Game.objects.filter(pk=OuterRef("game")))
            for model in (Checkpoint, CoachLines, ReplayLink, ReviewResult, Win):
                delete_gently(model.objects.filter(is_orphan))
            delete_gently(Report.objects.filter(closed_at__lt=now - CLOSED_REPORTS_LAST))
            delete_gently(RateCount.objects.filter(expires_at__lte=now))
            delete_gently(RecentLogin.objects.filter(at__lt=now - RecentLogin.LASTS))
            call_command("clearsessions")
        self.stdout.write(f"{'Would remove' if dry_run else 'Removed'} {found}")
