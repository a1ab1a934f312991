from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants import VARIANTS, seeds
from variants.management import arguments
from variants.rules.variant import Variant
from variants.seeds import lessons
from variants.seeds.finding_lessons import find_lesson, topics_of


class Command(BaseCommand):
    help = "Choose the positions of the lessons in seeds/, for the games named or for all."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="*", type=arguments.variant, metavar="SLUG")
        parser.add_argument("--folder", type=Path, default=seeds.FOLDER)

    def handle(self, *args: Any, variants: list[Variant], folder: Path, **options: Any) -> None:
        if unfit := [variant.slug for variant in variants if variant.has_own_rules]:
            raise CommandError(f"{unfit[0]} has rules that are not declared, so it has no lesson")
        declared = [variant for variant in VARIANTS.values() if not variant.has_own_rules]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for variant in tqdm(variants or declared, unit=" games"):
                self.renew(variant, folder / lessons.FILE)
        except OSError as error:
            raise CommandError(f"Cannot write the lessons: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. The finished lessons are saved.", returncode=130) from None

    def renew(self, variant: Variant, path: Path) -> None:
        examples = find_lesson(variant)
        lessons.write(path, lessons.read(path) | {variant.slug: examples})
        shown = {example.topic for example in examples}
        if missing := [topic for topic in topics_of(variant) if topic not in shown]:
            self.stderr.write(f"{variant.slug}: no example was found of {', '.join(missing)}", str)
