import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from site_config.management.commands.backup import copy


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
        players, games = _checked_counts(backup)
        if site.exists() and site.stat().st_size:
            self.stdout.write(f"The database as it was is kept in {_set_aside(site)}")
        try:
            # Through SQLite, since a file copied beside an old log would be corrupted by it.
            with _reading(backup) as old, closing(sqlite3.connect(site, timeout=20)) as live:
                old.backup(live)
        except sqlite3.Error as error:
            raise CommandError(f"Could not write {site}, so it is as it was: {error}") from error
        self.stdout.write(f"Restored players: {players}, games: {games}")


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _checked_counts(backup: Path) -> tuple[int, int]:
    """Of its players and its games."""
    try:
        with _reading(backup) as old:
            [(soundness,)] = old.execute("PRAGMA integrity_check(1)")
            if soundness != "ok":
                raise sqlite3.DatabaseError(soundness)
            [(players, games)] = old.execute(
                "SELECT (SELECT count(*) FROM games_player), count(*) FROM games_game"
            )
    except sqlite3.Error as error:
        fault = f"{backup} is not a sound backup, so nothing was changed: {error}"
        raise CommandError(fault) from error
    return players, games


def _set_aside(site: Path) -> Path:
    """Under a name that no backup of the same second has."""
    kept: Path = settings.DATA_DIR / f"backups/patience-{timezone.now():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    try:
        kept.parent.mkdir(exist_ok=True)
        copy(site, kept)
    except (OSError, sqlite3.Error) as error:
        remedy = f"Nothing was changed. If it is damaged, move {site}* away first."
        raise CommandError(f"Could not copy {site} to {kept}: {error}. {remedy}") from error
    return kept
