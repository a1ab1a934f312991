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
from variants.seeds.puzzles.serving import Collection

USUAL_COUNT = 100


class Command(BaseCommand):
    help = "Add puzzles to seeds/. It can be interrupted, and carries on where it stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument(
            "--count", type=arguments.positive, default=USUAL_COUNT, help="to serve in each game"
        )
        parser.add_argument("--workers", type=arguments.positive, default=os.cpu_count() or 1)
        parser.add_argument("--folder", type=Path, default=seeds.FOLDER)

    def handle(self, *args: Any, variants: list[Variant], folder: Path, **options: Any) -> None:
        usual = dict.fromkeys(VARIANTS[slug] for slug, _ in puzzles.served())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            collection = Collection(folder)
            for variant in variants or usual:
                self.fill(collection, variant, options["count"], options["workers"])
        except OSError as error:
            raise CommandError(f"Cannot write the puzzles: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on.", returncode=130) from None

    def fill(self, collection: Collection, variant: Variant, wanted: int, workers: int) -> None:
        slug, had = variant.slug, len(collection.served_in(variant))
        if had >= wanted:
            self.stderr.write(f"{slug}: has {had} puzzles already", str)
            return
        with collection.growing(variant, workers) as supply:
            for _ in tqdm(islice(supply, wanted - had), slug, wanted, initial=had, unit=" puzzles"):
                pass
        if (has := len(collection.served_in(variant))) < wanted:
            self.stderr.write(f"{slug}: its seeds hold only {has} puzzles", str)
