"""Two servers that share nothing but PostgreSQL and the secret key."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.http_player import BadStatus, Player, race
from tests.positions import WINS
from tests.server import Server


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    shared = {"DATABASE_URL": postgres.url, "SECRET_KEY": "shared " * 8}
    one, other = (Server(tmp_path_factory.mktemp("site"), **shared) for _ in range(2))
    with one, other, ThreadPoolExecutor() as pool:
        yield list(pool.map(Server.start, (one, other)))  # at once, so that both try to migrate


def test_a_game_is_played_alternately_through_both(servers):
    deal, line = WINS["bakers-dozen"]
    player = Player(servers[0], "bakers-dozen", deal)
    for number, move in enumerate(line):
        player.connect(servers[number % 2])
        if number == 20:
            player.sign_up("ada")
        page = player.play(move)
    assert 'data-status="won"' in page
    assert not any((server.folder / "patience.sqlite3").exists() for server in servers)


def test_of_two_racing_requests_exactly_one_applies(servers):
    assert {race(*servers) for _ in range(20)} == {1}


def test_rate_limits_are_counted_across_them(servers):
    player = Player(servers[0], "golf", 1)
    for number in range(10):
        player.connect(servers[number % 2])
        player.request("GET", "/accounts/export/")
    with pytest.raises(BadStatus, match="429"):
        player.request("GET", "/accounts/export/")


def test_an_outage_is_explained_and_play_resumes(servers, postgres):
    player = Player(servers[0], "bakers-dozen", 1)
    player.send("click t2")
    batch = player.batch("click t4")
    postgres.stop()
    try:
        with pytest.raises(BadStatus, match="503: The site cannot save or load games just now"):
            player.post(batch)
        for page in ("/healthz", "/"):
            with pytest.raises(BadStatus, match="503"):
                player.request("GET", page)
    finally:
        postgres.start()
    assert "OperationalError" in servers[0].log.read_text()
    assert "<b>1</b> move" in player.post(batch)
    player.connect(servers[1])  # which slept through it, and holds dead connections
    assert {player.request("GET", "/healthz") for _ in range(8)} == {"ok"}
