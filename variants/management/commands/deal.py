from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from variants.base import Variant
from variants.boards import write_board
from variants.management import arguments


class Command(BaseCommand):
    help = "Print a deal: in Freecell Solver's board format for an open game, else pile by pile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("rules", type=arguments.variant, metavar="SLUG")
        parser.add_argument("number", type=arguments.deal_number, metavar="NUMBER")

    def handle(self, *args: Any, rules: Variant, number: int, **options: Any) -> None:
        self.stdout.write(write_board(rules, rules.deal(number)))
