import os
import time
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import VARIANTS
from variants.management import arguments
from variants.rules.variant import Variant
from variants.seeds import Grade, Seed, deals

SAVE_EVERY_SECONDS = 5


class Command(BaseCommand):
    help = "Fill seeds/ with fair deals. It can be interrupted, and carries on where it stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument("--count", type=arguments.positive, help="fair deals wanted in a game")
        parser.add_argument("--easy", type=arguments.positive, default=0, help="easy deals wanted")
        parser.add_argument("--states", type=arguments.positive, help="to search for each deal")
        parser.add_argument("--grade", action="store_true", help="the deals there are, again")
        parser.add_argument("--workers", type=arguments.positive, default=os.cpu_count() or 1)
        parser.add_argument("--folder", type=Path, default=deals.FOLDER)

    def handle(self, *args: Any, variants: list[Variant], folder: Path, **options: Any) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for variant in variants or VARIANTS.values():
                self.seed(variant, folder / f"{variant.slug}.tsv", options)
        except OSError as error:
            raise CommandError(f"Cannot write the seeds: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on.", returncode=130) from None

    def seed(self, variant: Variant, path: Path, options: dict[str, Any]) -> None:
        from variants.seeds import finding_deals as finding  # which loads Numba

        found, workers, states = deals.read(path), options["workers"], options["states"]
        if options["grade"]:
            with finding.graded_again(variant, found, workers) as graded:
                found = list(tqdm(graded, variant.slug, len(found), unit=" deals"))
            deals.write(path, found)
        count = options["count"] or finding.usual_count(variant)
        for only_easy, wanted in (False, count), (True, options["easy"]):
            if (held := _held(found, only_easy)) < wanted:
                first = found[-1].deal + 1 if found else 1
                with finding.seeds_from(
                    variant, first, workers, states, only_easy=only_easy
                ) as new:
                    missing = islice(new, wanted - held)
                    self.add(path, found, tqdm(missing, variant.slug, wanted, initial=held))
        fair, easy = _held(found, only_easy=False), _held(found, only_easy=True)
        self.stderr.write(f"{variant.slug}: has {fair} fair deals, {easy} of them easy", str)

    def add(self, path: Path, found: list[Seed], new: Iterable[Seed]) -> None:
        saved_at = time.monotonic()
        try:
            for seed in new:
                found.append(seed)
                if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                    deals.write(path, found)
                    saved_at = time.monotonic()
        finally:
            deals.write(path, found)


def _held(seeds: list[Seed], only_easy: bool) -> int:
    return sum(seed.grade is Grade.EASY if only_easy else bool(seed.grade) for seed in seeds)
