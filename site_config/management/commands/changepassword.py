from contextlib import suppress
from typing import Any

from django.contrib.auth.management.commands import changepassword

from games.accounts.models import User


class Command(changepassword.Command):
    help = "Change a player's password. As at login, the letter case of their name does not matter."

    def handle(self, *args: Any, **options: Any) -> str | None:
        users = User.objects.db_manager(options["database"])
        with suppress(User.DoesNotExist):
            options["username"] = users.get_by_natural_key(options["username"]).username
        return super().handle(*args, **options)
