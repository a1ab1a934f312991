"""`restore` on small files. test_hosting_guide.py restores a whole site."""

import sqlite3
from contextlib import closing
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from site_config.management.commands import restore


def games_in(path, add=0):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for table in ("games_player", "games_game"):
            database.execute(f"CREATE TABLE IF NOT EXISTS {table} (id)")
        database.executemany("INSERT INTO games_game VALUES (1)", [()] * add)
        return database.execute("SELECT count(*) FROM games_game").fetchone()[0]


def test_it_replaces_an_empty_or_just_backed_up_site_but_not_one_that_it_cannot_keep(
    tmp_path, settings, monkeypatch
):
    site, settings.DATA_DIR, now = tmp_path / "site", tmp_path, timezone.now()
    connection = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": site})
    monkeypatch.setattr(restore, "connection", connection)
    monkeypatch.setattr(timezone, "now", lambda: now)
    (backups := tmp_path / "backups").mkdir()
    games_in(backup := backups / f"patience-{now:%Y-%m-%d-%H%M%S}.sqlite3", add=2)

    site.write_text("damaged" * 100)
    with pytest.raises(CommandError, match="Nothing was changed"):
        call_command("restore", backup)
    assert site.read_text() == "damaged" * 100

    site.write_text("")
    call_command("restore", backup, stdout=StringIO())
    assert games_in(site, add=1) == 3

    call_command("restore", backup, stdout=(said := StringIO()))
    [kept] = {*backups.iterdir()} - {backup}
    assert (games_in(site), games_in(kept), str(kept) in said.getvalue()) == (2, 3, True)
