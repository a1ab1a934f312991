import os
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import VARIANTS, puzzles, seeds
from variants.base import Variant
from variants.management import arguments
from variants.solver.mining import can_have_puzzles, puzzles_after

USUAL_COUNT = 100


class Command(BaseCommand):
    help = "Add puzzles to seeds/. It can be interrupted, and carries on where it stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument(
            "--count", type=arguments.positive, default=USUAL_COUNT, help="wanted for each game"
        )
        parser.add_argument("--workers", type=arguments.positive, default=os.cpu_count() or 1)
        parser.add_argument("--folder", type=Path, default=seeds.FOLDER)

    def handle(self, *args: Any, games: list[Variant], folder: Path, **options: Any) -> None:
        if unfit := [rules.slug for rules in games if not can_have_puzzles(rules)]:
            raise CommandError(f"{unfit[0]} has a stock or hidden cards, so it has no puzzles")
        served = dict.fromkeys(VARIANTS[slug] for slug, _ in puzzles.shipped())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for rules in games or served:
                self.fill(rules, folder / puzzles.FILE, options["count"], options["workers"])
        except OSError as error:
            raise CommandError(f"Cannot write the puzzles: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on.", returncode=130) from None

    def fill(self, rules: Variant, path: Path, wanted: int, workers: int) -> None:
        deals = [puzzle.deal for puzzle in puzzles.read(path) if puzzle.game == rules.slug]
        if len(deals) >= wanted:
            self.stderr.write(f"{rules.slug}: has {len(deals)} puzzles already", str)
            return
        with puzzles_after(rules, max(deals, default=0), workers) as supply:
            missing = islice(supply, wanted - len(deals))
            for puzzle in tqdm(missing, rules.slug, wanted, initial=len(deals), unit=" puzzles"):
                puzzles.append(path, puzzle)
                deals.append(puzzle.deal)
        if len(deals) < wanted:
            self.stderr.write(f"{rules.slug}: its seeds hold only {len(deals)} puzzles", str)
