"""Two servers that share nothing but PostgreSQL and the secret key."""

import copy
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
from django.utils import timezone

from games.stats.daily import deal_on
from tests.http_player import BadStatus, Player, race
from tests.positions import WINS, inputs_for
from tests.server import LightServer, wait_for
from tests.soak import rounds
from variants import seeds

pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    shared = {"DATABASE_URL": postgres.url, "SECRET_KEY": "shared " * 8}
    one, other = (LightServer(tmp_path_factory.mktemp("site"), **shared) for _ in range(2))
    with one, other, ThreadPoolExecutor() as pool:
        yield list(
            pool.map(LightServer.start, (one, other))
        )  # at once, so that both try to migrate


def test_a_game_is_played_alternately_through_both(servers):
    deal, line = WINS["golf"]
    player = Player(servers[0], "golf", deal)
    for number, move in enumerate(line):
        player.connect(servers[number % 2])
        if number == 20:
            player.sign_up("ada")
        page = player.play(move)
    assert 'data-status="won"' in page
    assert not any((server.folder / "patience.sqlite3").exists() for server in servers)


def test_of_two_racing_requests_exactly_one_applies(servers):
    assert {race(*servers) for _ in range(rounds(6, 20))} == {1}


def test_rate_limits_are_counted_across_them(servers):
    player = Player(servers[0], "golf", 1)
    for number in range(10):
        player.connect(servers[number % 2])
        player.request("GET", "/accounts/export/")
    with pytest.raises(BadStatus, match="429"):
        player.request("GET", "/accounts/export/")


def test_a_challenge_and_a_daily_board_are_the_same_on_both(servers):
    today = timezone.localdate()
    deal = deal_on("golf", today)
    line, boards = seeds.winnable_deals("golf")[deal].line, f"/daily/golf/board/?day={today}"
    maker, rival = (Player(server, "golf", deal) for server in servers)
    maker.play(line[0])
    maker.request("POST", f"{maker.url}challenge/")
    challenge = maker.location
    rival.request("POST", challenge, {"name": "Rival"})
    rival.follow(rival.request("GET", rival.location))
    for number, move in enumerate(line):
        rival.connect(servers[number % 2])
        rival.play(move)
    for server in servers:
        maker.connect(server)
        assert "1 player has won it" in maker.request("GET", boards)
        assert wait_for(lambda: re.search("Rival.*Won", maker.request("GET", challenge), re.S))


def test_a_tournament_closes_once_for_both(servers, postgres):
    def sit_down(player):
        player.request("POST", link)
        player.url, player.game = player.location, player.location.split("/")[2]
        player.follow(player.get(""))
        return player.url

    def states(page):
        return re.findall(r'<li data-state="([\w-]+)">[^<]*(?:<b>(\d+)%)?', page)

    deal, line = WINS["golf"]
    inputs, ada = inputs_for("golf", deal, line), Player(servers[0], "golf", 1)
    closes_at = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    ada.request(
        "POST", "/challenges/new/", {"game_1": "golf", "deals_1": 2, "closes_at": closes_at}
    )
    link, twin = ada.location, copy.copy(ada)
    twin.connect(servers[1])
    with psycopg.connect(postgres.url, autocommit=True) as database, ThreadPoolExecutor() as pool:
        database.execute("UPDATE challenges_round SET deal = %s", [deal])
        assert len({*pool.map(sit_down, (ada, twin))}) == 1
        ada.send(*inputs[:20])
        [(_, done), waiting] = states(twin.request("GET", link))
        for table in ("challenges_challenge", "games_tournamentdeal"):
            database.execute(f"UPDATE {table} SET closes_at = closes_at - interval '1 hour'")
        late_win, page = pool.submit(ada.send, *inputs[20:]), pool.submit(twin.request, "GET", link)
        assert 'data-status="won"' in late_win.result()
    for shown in (page.result(), ada.request("GET", link), twin.request("GET", f"{link}results/")):
        assert states(shown) == [("timed-out", done), waiting]


def hint(server, deal):
    player = Player(server, "freecell", deal)
    player.play(player.variant.legal_moves(player.position)[0])  # so that no stored line answers
    if "data-thinking" in player.send("hint"):
        wait_for(lambda: "data-thinking" not in player.poll(), seconds=300)
    return player.get("")


def test_the_first_hint_after_a_restart_is_not_lost(servers, postgres, compiled_solver):
    servers[0].allow_solver()
    assert "data-hint" in hint(servers[0], 100_001)
    postgres.stop()
    postgres.start()
    assert "data-hint" in hint(servers[0], 100_002)
    assert "A job for the solver failed" not in servers[0].log.read_text()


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
