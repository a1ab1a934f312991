import gzip
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.accounts.export import gzipped_export
from games.management.naming import add_player_arguments, player_named


class Command(BaseCommand):
    help = "Print all that the site holds about a player, as their own download gives it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_player_arguments(parser)

    def handle(self, *args: Any, username: str | None, key: int | None, **options: Any) -> None:
        # As bytes, so that it is UTF-8 whatever the terminal's encoding.
        sys.stdout.buffer.write(gzip.decompress(gzipped_export(*player_named(username, key))))
