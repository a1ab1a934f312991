import os
import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone


class Command(BaseCommand):
    help = "Take a consistent copy of the SQLite database, even while the site is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            help="a new file, or a folder for a dated one; by default backups/ in the data folder",
        )

    def handle(self, *args: Any, target: str | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. For PostgreSQL, use pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not (source.is_file() and connection.introspection.table_names()):
            raise CommandError(f"There is no database at {source}. Is PATIENCE_DATA right?")
        path = Path(target) if target else settings.DATA_DIR / "backups"
        try:
            if not target or str(target).endswith(("/", os.sep)):
                path.mkdir(exist_ok=True)
            if path.is_dir():
                path /= f"patience-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
            if path.exists():
                raise CommandError(f"{path} exists already, and was left alone.")
            copy(source, path)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Could not write {path}: {error}") from error
        self.stdout.write(str(path))


def copy(source: Path, target: Path) -> None:
    """Reads one snapshot, which holds up no move. The copy appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder) / target.name
        with (
            closing(sqlite3.connect(source, timeout=20)) as live,
            closing(sqlite3.connect(draft)) as new,
        ):
            live.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")  # one file, readable anywhere
        draft.chmod(0o600)
        draft.replace(target)
