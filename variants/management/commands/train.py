from argparse import ArgumentParser
from collections import deque
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from variants.management import arguments
from variants.rules.variant import Variant

RECENT = 1000  # games


class Command(BaseCommand):
    help = "Fit the network of the player that does not peek. Grade the seeds again afterwards."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variants", nargs="+", type=arguments.variant, metavar="SLUG")
        parser.add_argument("--games", type=arguments.positive, default=10_000)
        parser.add_argument("--effort", type=arguments.positive, default=200, help="for each plan")
        parser.add_argument("--rate", type=float, default=0.003, help="of learning, at first")
        parser.add_argument("--afresh", action="store_true", help="not from the nearest network")
        parser.add_argument("--folder", type=Path)

    def handle(self, *args: Any, variants: list[Variant], games: int, **options: Any) -> None:
        from variants.solver.fair import networks, training  # which load Numba

        folder = options["folder"] or networks.FOLDER
        try:
            folder.mkdir(parents=True, exist_ok=True)  # before hours are spent on what goes there
        except OSError as error:
            raise CommandError(f"Cannot write the networks: {error}") from error
        for variant in variants:
            first = networks.untrained() if options["afresh"] else networks.network_for(variant)
            played = training.train(variant, first, games, options["effort"], options["rate"])
            recent = deque(tqdm(played, variant.slug, games, unit=" games", disable=None), RECENT)
            networks.save(variant, recent[-1][0], folder)
            wins = sum(is_won for _, is_won in recent)
            self.stdout.write(f"{variant.slug}: won {wins} of its last {len(recent)} games")
