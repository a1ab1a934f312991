from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.stats.daily import DAY, featured_on
from games.stats.finding_goals import find_goal
from variants import seeds
from variants.seeds import goals


class Command(BaseCommand):
    help = "Add the goals of the featured daily deals to seeds/, after the last day that has one."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until", type=date.fromisoformat, required=True, metavar="YYYY-MM-DD")
        parser.add_argument("--folder", type=Path, default=seeds.FOLDER)

    def handle(self, *args: Any, until: date, folder: Path, **options: Any) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.extend(folder / goals.FILE, until)
        except OSError as error:
            raise CommandError(f"Cannot write the goals: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. The finished days are saved.", returncode=130) from None

    def extend(self, path: Path, until: date) -> None:
        found = goals.read(path)
        first = found[-1].day + DAY if found else goals.FIRST_DAY
        for n in tqdm(range((until - first).days + 1), unit=" days"):
            daily = featured_on(first + n * DAY)
            assert daily
            goal = goals.DailyGoal(daily.day, daily.variant.slug, daily.deal)
            # A game knows its goal by its deal, so one that comes round again gets no second.
            if not any((each.slug, each.deal) == (goal.slug, goal.deal) for each in found):
                goal = find_goal(daily, other_than=found[-1].kind if found else None)
            goals.append(path, goal)
            found.append(goal)
