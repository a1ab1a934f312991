from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.management.naming import member_named
from games.moderation.measures import Kind, take


class Command(BaseCommand):
    help = "Let a member into /admin/ as a moderator, or take that away."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", help="in any letter case")
        parser.add_argument("--remove", action="store_true")

    def handle(self, *args: Any, username: str, remove: bool, **options: Any) -> None:
        user = member_named(username)
        take(Kind.APPOINT, user, None, undo=remove)
        self.stdout.write(f"{user} is {'not ' if remove else ''}a moderator.")
