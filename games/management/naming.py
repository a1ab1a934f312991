"""How a command is told which player is meant."""

from argparse import ArgumentParser

from django.core.management import CommandError

from games.accounts.models import User
from games.models import Player


def add_player_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("username", nargs="?", help="in any letter case")
    either.add_argument("--id", type=int, dest="key", help="a player's, as the admin shows it")


def member_named(username: str) -> User:
    if not (user := User.objects.named(username).first()):
        raise CommandError(f"No account is called {username}.")
    return user


def player_named(username: str | None, key: int | None) -> tuple[User | None, Player | None]:
    if username is not None:
        user = member_named(username)
        return user, Player.objects.filter(user=user).first()
    if key is None or not (player := Player.objects.filter(pk=key).first()):
        raise CommandError(f"No player has the ID {key}.")
    return player.user, player
