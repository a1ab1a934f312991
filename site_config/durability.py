"""On SQLite, a request waits for the disk after it has let go of the write lock.

Left to itself, SQLite waits while it holds the lock, so a disk that takes 4 ms allows 250 moves a
second. Here it only writes its log, and the log is flushed before the reply leaves.
"""

import os
from functools import lru_cache
from pathlib import Path

from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.players.owners import View
from site_config.database import LEAVE_FLUSHING_TO_US


def flushing_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        before = _changes()
        response = get_response(request)
        # A retry changes nothing, but confirms what the first try may not have flushed yet.
        if _is_ours_to_flush() and (request.method == "POST" or _changes() != before):
            _flush_log()
        return response

    return middleware


def _is_ours_to_flush() -> bool:
    commands = connection.settings_dict["OPTIONS"].get("init_command", "")
    return bool(connection.connection) and LEAVE_FLUSHING_TO_US in commands


def _changes() -> int:
    return int(connection.connection.total_changes) if _is_ours_to_flush() else 0


def _flush_log() -> None:
    """SQLite holds no lock on this file, so closing it gives none up."""
    with _log_of(connection.settings_dict["NAME"]).open("r+b", buffering=0) as log:
        os.fsync(log)


@lru_cache(maxsize=1)
def _log_of(database: str | Path) -> Path:
    return Path(f"{Path(database).resolve()}-wal")
