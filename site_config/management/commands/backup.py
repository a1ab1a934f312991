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
            type=Path,
            help="a new file, or a folder for a dated one; by default backups/ in the data folder",
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. For PostgreSQL, use pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not source.is_file():
            raise CommandError(f"There is no database at {source}. Is PATIENCE_DATA right?")
        if not target:
            target = settings.DATA_DIR / "backups"
            target.mkdir(exist_ok=True)
        if target.is_dir():
            target /= f"patience-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
        if target.exists():
            raise CommandError(f"{target} exists already, and was left alone.")
        try:
            copy(source, target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Could not write {target}: {error}") from error
        self.stdout.write(str(target))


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
