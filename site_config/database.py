"""What SQLite and PostgreSQL each need beyond Django's defaults."""

import selectors
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.signals import request_started
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

_KEEP_A_LOG = "PRAGMA journal_mode=WAL"
LEAVE_FLUSHING_TO_US = "PRAGMA synchronous=NORMAL"  # that is, to durability.py
# Not the number that 0.1.0 used, which a pooler may still be holding.
_MIGRATION_LOCK = int.from_bytes(b"migrator")
_SETTINGS = {
    "postgresql": {
        "ANSWER_TIMEOUT": 5,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # a pooler loses them between statements
    },
}
_OPTIONS = {
    # With Django's defaults, most simultaneous moves fail as "database is locked".
    "sqlite3": {
        "init_command": _KEEP_A_LOG,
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
    kind = database["ENGINE"].rpartition(".")[2]
    return {
        "CONN_MAX_AGE": None,
        **_SETTINGS.get(kind, {}),
        **database,
        "ENGINE": "site_config.postgresql" if kind == "postgresql" else database["ENGINE"],
        "OPTIONS": _OPTIONS.get(kind, {}) | database.get("OPTIONS", {}),
    }


def prepare_to_serve() -> None:
    connection.settings_dict["IS_SERVING"] = True  # which every thread's connection shares
    options = connection.settings_dict["OPTIONS"]
    if options.get("init_command") == _KEEP_A_LOG:  # and not one of the host's own
        options["init_command"] += f"; {LEAVE_FLUSHING_TO_US}"
    request_started.connect(drop_ended_connections)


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
def sole_migrator(on_waiting: Callable[[], None]) -> Iterator[None]:
    """Servers that start together on one database take turns.

    The lock lasts for a transaction, on a connection of its own. A session's lock would stay
    behind in a pooler's connection.
    """
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        try:
            if holder.vendor == "postgresql" and not _take_lock(holder):
                on_waiting()
                while not _take_lock(holder):
                    time.sleep(0.1)
            yield
        finally:
            connections.close_all()  # no connection may be shared with forked workers


def _take_lock(holder: BaseDatabaseWrapper) -> bool:
    """Does not block, as those who wait could then fill the pool that the migration needs."""
    holder.set_autocommit(False)
    with holder.cursor() as cursor:
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        [is_taken] = cursor.fetchone()
    if not is_taken:
        holder.rollback()
    return bool(is_taken)


def gather_into_one_file() -> None:
    """Workers leave SQLite's latest writes in its log, which a copy of the file would miss."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()
