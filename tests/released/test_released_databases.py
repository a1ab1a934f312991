import json
import re
import shutil
import sqlite3
from contextlib import ExitStack, closing
from itertools import product
from uuid import UUID

import pytest

from tests import soak
from tests.http_player import Player
from tests.postgres import Postgres, find_programs
from tests.released import FOLDER, SECRET_KEY, face_up_cards
from tests.released.postgres import copy_release
from tests.server import LightServer, missing

WON_FOR_EACH_PLAYER = 5  # which is every game of the first release


def play_on(player, game, *, to_the_end):
    player.url, player.game = game["url"], game["url"].split("/")[2]
    page = player.get("")
    assert face_up_cards(page) == game["face_up"]
    assert 'data-felt="wine"' in page
    player.revision = int(re.search(r'data-revision="(\d+)"', page)[1])
    if not to_the_end:
        assert face_up_cards(player.send("undo", "redo")) == game["face_up"]
        return
    inputs = ["undo", "redo", "redo", *game["rest"].split(",")]
    for start in range(0, len(inputs), 100):
        page = player.send(*inputs[start : start + 100])
    assert 'data-status="won"' in page


@pytest.fixture
def server(engine, database, tmp_path):
    real_passwords = {"DJANGO_SETTINGS_MODULE": "site_config.settings"}
    with ExitStack() as stack:
        if engine == "sqlite":
            shutil.copy(database, tmp_path / "patience.sqlite3")
            url = ""
        else:
            if not find_programs():
                missing("This needs PostgreSQL's server: apt install postgresql")
            url = stack.enter_context(Postgres()).url
        site = LightServer(tmp_path, SECRET_KEY=SECRET_KEY, DATABASE_URL=url, **real_passwords)
        stack.enter_context(site)
        if url:
            copy_release(database, site, url)
        yield site.start()


def assert_keeps_its_challenge_and_puzzle(player, record):
    page = player.request("GET", record["challenge"])
    assert len(re.findall(r'<tr data-state="won"', page)) == 4
    assert re.search(r'aria-current="true".*?<bdi>(.*?)</bdi>', page, re.S)[1] == record["name"]
    assert 'data-stage="right"' in player.request("GET", record["puzzle"])
    assert (
        json.loads(player.request("GET", "/accounts/export/"))["puzzle_rating"] == record["rating"]
    )


def assert_exported_as_stored(games, database):
    with closing(sqlite3.connect(f"file:{database}?immutable=1", uri=True)) as source:
        rows = source.execute("SELECT id, * FROM games_game WHERE won_at NOT NULL")
        names = [name for name, *_ in rows.description]
        stored = {row[0]: dict(zip(names, row, strict=True)) for row in rows}
    won = [(game, row) for game in games if (row := stored.get(UUID(game["id"]).hex))]
    assert won
    for game, row in won:
        win = game["first_win"]
        assert (win["moves"], win["seconds"]) == (row["won_in"], row["won_after"])
        assert (win["helped"], game["share_token"]) == (row["was_helped"], row["share_token"])
        assert win["on"] == row.get("won_on", win["on"])  # which 0.1.0 did not store


def cases():
    """The newest release on SQLite is opened in every run, and the rest are for the soak."""
    databases = sorted(FOLDER.glob("*.sqlite3"))
    yield pytest.param(databases[-1], "sqlite", False, id="quickly")
    for database, engine in product(databases, ["sqlite", "postgresql"]):
        name = f"{database.stem}-{engine}"
        is_twice = (database == databases[-1]) == (engine == "sqlite")  # each is met in another
        marks = [pytest.mark.soak, *[soak.only_in_full] * is_twice]
        yield pytest.param(database, engine, True, id=name, marks=marks)


@pytest.mark.parametrize(("database", "engine", "is_thorough"), list(cases()))
def test_it_migrates_and_plays_on(database, server, is_thorough):
    slugs = set()
    for record in json.loads(database.with_suffix(".json").read_text()):
        player = Player(server)
        player.cookies.load(record["cookies"])
        for number, game in enumerate(record["games"] if is_thorough else record["games"][:1]):
            is_won = is_thorough and (soak.IS_FULL or number < WON_FOR_EACH_PLAYER)
            play_on(player, game, to_the_end=is_won)
        assert 'id="slider"' in Player(server).request("GET", record["replay"])
        if record["username"]:
            player = Player(server)
            player.log_in(record["username"])
        games = json.loads(player.request("GET", "/accounts/export/"))["games"]
        assert len(games) == len(record["games"]) + 1 + ("challenge" in record)
        assert games[0]["first_win"]["helped"]
        assert_exported_as_stored(games, database)
        slugs |= {game["variant"] for game in games}
        if "challenge" in record:
            assert_keeps_its_challenge_and_puzzle(player, record)
    assert len(slugs) >= 20
