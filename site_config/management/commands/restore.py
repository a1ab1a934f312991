import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from io import StringIO
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection


class Command(BaseCommand):
    help = "Put a backup in place of the SQLite database, which is itself backed up first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="a file that `backup` wrote")

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This restores SQLite only. For PostgreSQL, use pg_restore.")
        site = Path(connection.settings_dict["NAME"])
        if backup.resolve() == site.resolve():
            raise CommandError(f"{backup} is the site's own database.")
        try:
            copy = sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)
            [(soundness,)] = copy.execute("PRAGMA integrity_check(1)")
            if soundness != "ok":
                raise sqlite3.DatabaseError(soundness)
            [(players, games)] = copy.execute(
                "SELECT (SELECT count(*) FROM games_player), count(*) FROM games_game"
            )
        except sqlite3.Error as error:
            fault = f"{backup} is not a sound backup, so nothing was changed: {error}"
            raise CommandError(fault) from error
        with closing(copy):
            self._set_aside(site)
            # Through SQLite, since a file copied beside an old log would be corrupted by it.
            with closing(sqlite3.connect(site, timeout=20)) as live:
                copy.backup(live)
        self.stdout.write(f"Restored players: {players}, games: {games}")

    def _set_aside(self, site: Path) -> None:
        if site.exists():
            try:
                call_command("backup", stdout=(kept := StringIO()))
            except (CommandError, DatabaseError) as error:
                remedy = f"Nothing was changed. If it is damaged or empty, move {site}* away first."
                raise CommandError(f"{error}. {remedy}") from error
            connection.close()
            self.stdout.write(f"The database as it was is kept in {kept.getvalue()}")
