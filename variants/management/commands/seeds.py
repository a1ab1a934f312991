import os
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import VARIANTS
from variants.management import arguments
from variants.rules.variant import Variant
from variants.seeds import Seed, deals
from variants.seeds.finding_deals import easy_deals, seeds_from, usual_count, with_a_lesson

SAVE_EVERY_SECONDS = 5


class Command(BaseCommand):
    help = (
        "Fill seeds/ with winnable deals. It can be interrupted, and carries on where it stopped."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument("--count", type=arguments.positive, help="deals wanted for each game")
        parser.add_argument("--states", type=arguments.positive, help="to search for each deal")
        parser.add_argument("--grade", action="store_true", help="even if no deal is added")
        parser.add_argument("--workers", type=arguments.positive, default=os.cpu_count() or 1)
        parser.add_argument("--folder", type=Path, default=deals.FOLDER)

    def handle(self, *args: Any, variants: list[Variant], folder: Path, **options: Any) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for variant in variants or VARIANTS.values():
                path, workers = folder / f"{variant.slug}.tsv", options["workers"]
                found, wanted = deals.read(path), options["count"] or usual_count(variant)
                if len(found) < wanted:
                    first = found[-1].deal + 1 if found else 1
                    with seeds_from(variant, first, workers, options["states"]) as supply:
                        self.fill(variant.slug, path, found, supply, wanted)
                elif not options["grade"]:
                    self.stderr.write(f"{variant.slug}: has {len(found)} deals already", str)
                    continue
                easy = easy_deals(variant, found, workers)
                deals.write(path, with_a_lesson(variant, found, easy), easy)
        except OSError as error:
            raise CommandError(f"Cannot write the seeds: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on.", returncode=130) from None

    def fill(
        self, slug: str, path: Path, found: list[Seed], supply: Iterator[Seed], wanted: int
    ) -> None:
        missing, saved_at = islice(supply, wanted - len(found)), time.monotonic()
        try:
            for seed in tqdm(missing, slug, wanted, initial=len(found), unit=" deals"):
                found.append(seed)
                if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                    deals.write(path, found)
                    saved_at = time.monotonic()
        finally:
            deals.write(path, found)
