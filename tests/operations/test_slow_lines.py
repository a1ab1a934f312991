"""Requests that overlap or stall, against the real server."""

import copy
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.http_player import Player
from tests.server import LightServer


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with LightServer(tmp_path_factory.mktemp("site")).start() as running:
        yield running


def test_two_sign_ups_at_once_both_log_in_with_the_games(site):
    first = Player(site, "golf", 1)
    first.send("click s")
    second = copy.copy(first)
    second.cookies = copy.deepcopy(first.cookies)
    second.connect(site)
    with ThreadPoolExecutor() as pool:
        list(pool.map(Player.sign_up, (first, second), ("ada", "ada")))
    for tap in (first, second):
        record = json.loads(tap.request("GET", "/accounts/export/"))
        assert (record["account"]["username"], len(record["games"])) == ("ada", 1)


def test_downloads_that_stall_hold_no_thread(site):
    player = Player(site, "golf", 1)
    player.send("click s")
    more_than_sockets_buffer = json.dumps(["deal", "x" * 12_000_000])
    key = player.game.replace("-", "")
    site.query("UPDATE games_game SET steps = ? WHERE id = ?", more_than_sockets_buffer, key)
    cookie = player.headers_for("GET")["Cookie"]
    request = f"GET /accounts/export/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(5):  # the worker has four threads
            line = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))
            line.sendall(request.encode())
            assert line.recv(12) == b"HTTP/1.1 200"
        assert "<b>1</b> move" in Player(site, "golf", 2).send("click s")
