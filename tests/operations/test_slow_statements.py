"""A statement that a request has given up on does not go on in PostgreSQL."""

from contextlib import nullcontext

import psycopg
import pytest

from tests.http_player import BadStatus, Player
from tests.pgbouncer import pgbouncer_before
from tests.server import LightServer, wait_for

WAITING = "SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


@pytest.fixture(params=["direct", "pooled"])
def address(request, postgres):
    direct = nullcontext(postgres.url.removesuffix("postgres"))
    with direct if request.param == "direct" else pgbouncer_before(postgres) as url:
        yield url


def test_it_is_stopped_on_the_server(postgres, address, tmp_path):
    with (
        LightServer(tmp_path, DATABASE_URL=f"{address}postgres?answer_timeout=1").start() as site,
        psycopg.connect(postgres.url) as holder,
        psycopg.connect(postgres.url, autocommit=True) as watcher,
    ):
        holder.execute("LOCK TABLE games_player")
        with pytest.raises(BadStatus, match="503"):
            Player(site).request("GET", "/healthz")
        assert wait_for(lambda: not watcher.execute(WAITING).fetchall(), seconds=10)
