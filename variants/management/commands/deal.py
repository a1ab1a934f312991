from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from variants.boards import write_board
from variants.management import arguments
from variants.rules.variant import Variant


class Command(BaseCommand):
    help = "Print a deal: in Freecell Solver's board format for an open game, else pile by pile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "variant", type=arguments.variant_or_rules, metavar="SLUG", help="or a .toml file"
        )
        parser.add_argument("number", type=arguments.deal_number, metavar="NUMBER")

    def handle(self, *args: Any, variant: Variant, number: int, **options: Any) -> None:
        self.stdout.write(write_board(variant, variant.deal(number)))
