import time
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

PAUSE = 2.0  # seconds without a new connection, after PostgreSQL has left one unanswered
CANCEL_TIMEOUT = 1.0


class DatabaseWrapper(base.DatabaseWrapper):
    # Shared by a worker's threads. If each queued request waited in turn, the last would wait
    # for minutes; during the pause they all get their 503.
    paused_until = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if time.monotonic() < DatabaseWrapper.paused_until:
            raise psycopg.OperationalError("PostgreSQL did not answer a moment ago")
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            _pause()
            raise
        if self.settings_dict.get("IS_SERVING"):  # a migration or a prune may take its time
            connection.wait = partial(_wait, connection, self.settings_dict["ANSWER_TIMEOUT"])
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        if self.connection.prepare_threshold is not None and self._is_pooled():
            self.connection.prepare_threshold = None  # the next statement may go to another process

    def _is_pooled(self) -> bool:
        """A pooler greets its client with a process number of its own making."""
        [process] = self.connection.execute("SELECT pg_backend_pid()").fetchone()
        return bool(process != self.connection.info.backend_pid)


def _wait(connection: psycopg.Connection[Any], seconds: float, *args: Any, **kwargs: Any) -> Any:
    """Timed here, as a frozen server enforces no statement_timeout and its kernel keeps TCP up."""
    kwargs.setdefault("timeout", seconds)
    try:
        return psycopg.Connection.wait(connection, *args, **kwargs)
    except psycopg.OperationalError as error:
        if connection.pgconn.transaction_status != TransactionStatus.ACTIVE:
            raise
        # PostgreSQL would run the statement to its end, with nobody there to take the answer.
        with suppress(psycopg.OperationalError):
            connection.cancel_safe(timeout=CANCEL_TIMEOUT)
        connection.close()  # its answer may yet come, and be taken for the next one's
        _pause()
        raise psycopg.OperationalError(f"PostgreSQL did not answer in {seconds:g} s") from error


def _pause() -> None:
    DatabaseWrapper.paused_until = time.monotonic() + PAUSE
