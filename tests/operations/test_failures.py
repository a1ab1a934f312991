"""Signals, races and a full disk lose no move."""

import os
import random
import re
import signal
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.http_player import BadStatus, Player, race
from tests.positions import endless_inputs
from tests.server import ROOT, LightServer, is_listening, wait_for
from tests.soak import rounds

pytestmark = [
    pytest.mark.soak,
    pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc"),
]

KILLS, PLAYERS = rounds(3, 20), 8


def stored_steps(server, player):
    return server.steps(player.game.replace("-", ""))


def workers_of(server):
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(worker) for children in lists for worker in children.read_text().split()]


def is_waiting_for_sqlite(server):
    """Nothing else in a worker sleeps by the clock, as SQLite does between tries for a lock."""
    threads = (t for worker in workers_of(server) for t in Path(f"/proc/{worker}/task").iterdir())
    return any("nanosleep" in (thread / "wchan").read_text() for thread in threads)


def test_kills_under_load_lose_no_acknowledged_move(server):
    players = [Player(server, "freecell", 1) for _ in range(PLAYERS)]
    chance, stop = random.Random(1), threading.Event()

    def play(player):
        for given in endless_inputs():
            assert "data-stale" not in player.deliver(player.batch(given))
            if stop.is_set():
                return

    def all_move():
        before = [player.revision for player in players]
        wait_for(lambda: all(p.revision > was for p, was in zip(players, before, strict=True)))

    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(play, player) for player in players]
        try:
            for _ in range(KILLS):
                all_move()
                time.sleep(chance.random() / 10)
                server.stop()
                for player in players:
                    assert player.revision <= len(stored_steps(server, player))
                wait_for(lambda: not is_listening(server.port))
                server.start()
        finally:
            stop.set()
    assert [job.result() for job in playing] == [None] * PLAYERS
    assert [len(stored_steps(server, p)) for p in players] == [p.revision for p in players]
    assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_workers_do_not_outlive_a_killed_server(server):
    server.process.kill()
    assert wait_for(lambda: not is_listening(server.port))


def test_closing_the_terminal_stops_the_server_cleanly(server):
    os.killpg(server.process.pid, signal.SIGHUP)
    assert server.process.wait(30) == 0
    assert not is_listening(server.port)


def test_under_nohup_the_server_and_its_workers_ignore_the_terminal(tmp_path):
    with LightServer(tmp_path, ["nohup", sys.executable, ROOT / "manage.py"]).start() as server:
        for process in [server.process.pid, *workers_of(server)]:
            ignored = re.search(r"SigIgn:\s*(\w+)", Path(f"/proc/{process}/status").read_text())[1]
            assert int(ignored, 16) >> (signal.SIGHUP - 1) & 1
        os.killpg(server.process.pid, signal.SIGHUP)
        assert "<b>1</b> move" in Player(server, "golf", 1).send("click s")


def test_sigterm_finishes_a_request_in_flight(server):
    player = Player(server, "bakers-dozen", 1)
    player.send("click t2")
    database = sqlite3.connect(server.folder / "patience.sqlite3")
    with closing(database), ThreadPoolExecutor() as pool:
        database.execute("BEGIN IMMEDIATE")  # the move must wait for this
        move = pool.submit(player.send, "click t4")
        wait_for(lambda: is_waiting_for_sqlite(server))
        server.process.send_signal(signal.SIGTERM)
        wait_for(lambda: not is_listening(server.port))
        assert not move.done()
        database.rollback()
        assert "<b>1</b> move" in move.result()
    assert server.process.wait(30) == 0
    assert stored_steps(server, player) == ["t2-t4"]


def test_of_two_racing_requests_exactly_one_applies(server):
    assert {race(server, server) for _ in range(rounds(6, 20))} == {1}


def test_a_disk_that_takes_no_more_is_explained_and_play_resumes(server):
    import resource

    def limit_files_to(size):
        for worker in workers_of(server):
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    player = Player(server, "bakers-dozen", 1)
    player.send("click t2")
    batch = player.batch("click t4")
    limit_files_to((server.folder / "patience.sqlite3-wal").stat().st_size)
    with pytest.raises(BadStatus, match="503: The site cannot save or load games just now"):
        player.post(batch)
    limit_files_to(resource.RLIM_INFINITY)
    player.post(batch)
    assert stored_steps(server, player) == ["t2-t4"]
