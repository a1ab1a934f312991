"""A PostgreSQL that neither answers nor hangs up."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from site_config.database import _MIGRATION_LOCK
from tests.http_player import BadStatus, Player
from tests.server import LightServer, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")


@pytest.fixture
def site(postgres, tmp_path):
    url = f"{postgres.url}?answer_timeout=1&connect_timeout=2"
    with LightServer(tmp_path, DATABASE_URL=url) as server:
        yield server


def status_of(request):
    with pytest.raises(BadStatus) as refused:
        request()
    return refused.value.status


@pytest.mark.soak
def test_a_crowd_is_told_within_ten_seconds_and_play_resumes(site, postgres):
    player = Player(site.start(), "bakers-dozen", 1)
    player.send("click t2")
    batch = player.batch("click t4")
    # Ten for each of the worker's threads, who must not wait one after another.
    checks = [partial(Player(site).request, "GET", "/healthz") for _ in range(40)]
    with ThreadPoolExecutor(41) as pool, postgres.frozen():
        began = time.monotonic()
        assert set(pool.map(status_of, [partial(player.post, batch), *checks])) == {503}
        assert time.monotonic() - began < 10
    assert "<b>1</b> move" in player.deliver(batch)


def test_a_command_may_take_longer_than_a_request(site):
    script = "from django.db import connection; connection.cursor().execute('SELECT pg_sleep(0.1)')"
    site.environment["DATABASE_URL"] = site.environment["DATABASE_URL"].replace("=1&", "=0.01&")
    assert site.manage("shell", "--no-imports", "-c", script).returncode == 0


def test_a_server_says_when_it_waits_for_its_turn_to_migrate(site, postgres):
    site.log.touch()
    with ThreadPoolExecutor() as pool:
        with psycopg.connect(postgres.url) as other:
            other.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
            started = pool.submit(site.start)
            wait_for(lambda: "Waiting for another server to migrate" in site.log.read_text())
            assert not started.done()
        assert Player(started.result()).request("GET", "/healthz") == "ok"
