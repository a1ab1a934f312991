from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.accounts.erasure import erase
from games.management.naming import add_player_arguments, player_named


class Command(BaseCommand):
    help = "Delete all that the site holds about a player. `prune` finishes it if interrupted."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_player_arguments(parser)
        parser.add_argument("--noinput", "--no-input", action="store_true", help="do not ask first")

    def handle(
        self, *args: Any, username: str | None, key: int | None, noinput: bool, **options: Any
    ) -> None:
        user, player = player_named(username, key)
        whom = f"{user or player} (saved games: {player.games.count() if player else 0:,})"
        if not (noinput or _agrees(f"Erase {whom} for good? Type yes: ")):
            raise CommandError("Nothing was erased. Answer yes, or give --noinput.")
        erase(user, player)
        self.stdout.write(f"Erased {whom}.")


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() == "yes"
    except EOFError:
        return False
