"""What SQLite and PostgreSQL each need beyond Django's defaults."""

import selectors
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, connections

_MIGRATION_LOCK = int.from_bytes(b"patience") >> 1
_OPTIONS = {
    # With Django's defaults, most simultaneous moves fail as "database is locked".
    "sqlite3": {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    },
    "postgresql": {
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        # Planning a click's statements afresh each time is a third of the database's work.
        "server_side_binding": True,
        "prepare_threshold": 5,
    },
}


def tuned(database: dict[str, Any]) -> dict[str, Any]:
    options = _OPTIONS.get(database["ENGINE"].rpartition(".")[2], {})
    return {"CONN_MAX_AGE": None, **database, "OPTIONS": options | database.get("OPTIONS", {})}


def drop_ended_connections(**kwargs: Any) -> None:
    """Does for a restart of PostgreSQL what CONN_HEALTH_CHECKS does, without a query per request.

    An idle connection has something to read only when the server has said goodbye.
    """
    for database in connections.all(initialized_only=True):
        if database.vendor == "postgresql" and database.connection:
            with selectors.DefaultSelector() as selector:
                selector.register(database.connection, selectors.EVENT_READ)
                if selector.select(timeout=0):
                    database.close()


@contextmanager
def sole_migrator() -> Iterator[None]:
    """Servers that start together on one database take turns. Closing releases the lock."""
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
    finally:
        connections.close_all()  # nor may a connection be shared with forked workers


def gather_into_one_file() -> None:
    """Workers leave SQLite's latest writes in its log, which a copy of the file would miss."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()
