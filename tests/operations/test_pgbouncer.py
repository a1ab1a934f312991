"""The site behind a pooler that gives each transaction whichever connection is free."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.http_player import Player
from tests.pgbouncer import pgbouncer_before
from tests.server import LightServer, wait_for

pytestmark = pytest.mark.soak

QUERIES = ["", "?server_side_binding=0"]


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("CREATE DATABASE pooled")
    with pgbouncer_before(postgres) as url, ThreadPoolExecutor() as pool:
        one, other = (
            LightServer(tmp_path_factory.mktemp("site"), DATABASE_URL=f"{url}pooled{query}")
            for query in QUERIES
        )
        with one, other:
            yield list(
                pool.map(LightServer.start, (one, other))
            )  # at once, so that both try to migrate


def test_no_lock_outlasts_the_migration(servers, postgres):
    locks = "SELECT * FROM pg_locks WHERE locktype = 'advisory'"
    with psycopg.connect(postgres.url) as database:
        assert wait_for(lambda: not database.execute(locks).fetchall(), seconds=10)


@pytest.mark.parametrize("which", [0, 1], ids=QUERIES)
def test_players_move_and_export_at_once(servers, which):
    def play(_):
        player = Player(servers[which], "golf", 1)
        for _ in range(8):  # enough for a statement to be prepared
            page = player.send("click s")
        assert "<b>8</b> moves" in page
        return len(json.loads(player.request("GET", "/accounts/export/"))["games"])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(4))) == [1] * 4


def test_a_query_can_be_read_in_chunks(servers):
    script = """
from django.contrib.auth.models import Permission
print(len(list(Permission.objects.iterator(2))) == Permission.objects.count() > 2)
"""
    assert servers[1].manage("shell", "--no-imports", "-c", script).stdout == "True\n"
