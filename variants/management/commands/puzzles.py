import os
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import VARIANTS, seeds
from variants.management import arguments
from variants.rules.variant import Variant
from variants.seeds import puzzles
from variants.seeds.finding_puzzles import can_have_puzzles, puzzles_after

USUAL_COUNT = 100


class Command(BaseCommand):
    help = "Add puzzles to seeds/. It can be interrupted, and carries on where it stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument(
            "--count", type=arguments.positive, default=USUAL_COUNT, help="wanted for each game"
        )
        parser.add_argument("--workers", type=arguments.positive, default=os.cpu_count() or 1)
        parser.add_argument("--folder", type=Path, default=seeds.FOLDER)

    def handle(self, *args: Any, variants: list[Variant], folder: Path, **options: Any) -> None:
        if unfit := [variant.slug for variant in variants if not can_have_puzzles(variant)]:
            raise CommandError(f"{unfit[0]} has a stock or hidden cards, so it has no puzzles")
        served = dict.fromkeys(VARIANTS[slug] for slug, _ in puzzles.shipped())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for variant in variants or served:
                self.fill(variant, folder / puzzles.FILE, options["count"], options["workers"])
        except OSError as error:
            raise CommandError(f"Cannot write the puzzles: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on.", returncode=130) from None

    def fill(self, variant: Variant, path: Path, wanted: int, workers: int) -> None:
        deals = [puzzle.deal for puzzle in puzzles.read(path) if puzzle.slug == variant.slug]
        if len(deals) >= wanted:
            self.stderr.write(f"{variant.slug}: has {len(deals)} puzzles already", str)
            return
        with puzzles_after(variant, max(deals, default=0), workers) as supply:
            missing = islice(supply, wanted - len(deals))
            for puzzle in tqdm(missing, variant.slug, wanted, initial=len(deals), unit=" puzzles"):
                puzzles.append(path, puzzle)
                deals.append(puzzle.deal)
        if len(deals) < wanted:
            self.stderr.write(f"{variant.slug}: its seeds hold only {len(deals)} puzzles", str)
