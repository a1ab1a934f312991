"""A released SQLite database as that release would have stored it in PostgreSQL."""

import sqlite3
from contextlib import closing

import psycopg
from psycopg import sql

APPS = ("accounts", "games", "challenges", "puzzles", "sessions")
COLUMNS = "SELECT column_name, data_type FROM information_schema.columns WHERE table_name = %s"


def copy_release(database, server, url):
    """Migrates as far as the release had, so that the later migrations meet its rows."""
    with closing(sqlite3.connect(f"file:{database}?immutable=1", uri=True)) as source:
        reached = dict(source.execute("SELECT app, name FROM django_migrations ORDER BY id"))
        for app in filter(reached.__contains__, APPS):
            server.manage("migrate", app, reached[app], check=True)
        names = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = [name for [name] in names if name.startswith((*APPS, "django_session"))]
        with psycopg.connect(url, options="-c timezone=UTC") as target:
            for table in tables:
                _copy_table(table, source, target)


def _copy_table(table, source, target):
    types = dict(target.execute(COLUMNS, [table]).fetchall())
    name, columns = sql.Identifier(table), sql.SQL(", ").join(map(sql.Identifier, types))
    rows = source.execute(sql.SQL("SELECT {} FROM {}").format(columns, name).as_string())
    with target.cursor().copy(sql.SQL("COPY {} ({}) FROM STDIN").format(name, columns)) as copy:
        for row in rows:
            values = zip(row, types.values(), strict=True)
            copy.write_row([f"{v} microseconds" if kind == "interval" else v for v, kind in values])
    if types.get("id") in ("bigint", "integer"):
        restart = "SELECT setval(pg_get_serial_sequence(%s, 'id'), max(id)) FROM {}"
        target.execute(sql.SQL(restart).format(name), [table])
