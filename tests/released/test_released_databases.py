import json
import re
import shutil

import pytest

from tests.http_player import Player
from tests.released import FOLDER, SECRET_KEY, face_up_cards
from tests.server import LightServer


def play_on(player, game):
    player.url, player.game = game["url"], game["url"].split("/")[2]
    page = player.get("")
    assert face_up_cards(page) == game["face_up"]
    assert 'data-felt="wine"' in page
    player.revision = int(re.search(r'data-revision="(\d+)"', page)[1])
    inputs = ["undo", "redo", "redo", *game["rest"].split(",")]
    for start in range(0, len(inputs), 100):
        page = player.send(*inputs[start : start + 100])
    assert 'data-status="won"' in page


@pytest.mark.parametrize("database", sorted(FOLDER.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_it_migrates_and_every_game_plays_on_to_a_win(database, tmp_path):
    shutil.copy(database, tmp_path / "patience.sqlite3")
    real_passwords = {"DJANGO_SETTINGS_MODULE": "site_config.settings"}
    with LightServer(tmp_path, SECRET_KEY=SECRET_KEY, **real_passwords).start() as server:
        assert server.query("SELECT count(DISTINCT variant) FROM games_game")[0][0] >= 20
        for record in json.loads(database.with_suffix(".json").read_text()):
            player = Player(server)
            player.cookies.load(record["cookies"])
            for game in record["games"]:
                play_on(player, game)
            assert 'id="slider"' in Player(server).request("GET", record["replay"])
            if record["username"]:
                player = Player(server)
                player.log_in(record["username"])
            games = json.loads(player.request("GET", "/accounts/export/"))["games"]
            assert len(games) == len(record["games"]) + 1
            assert games[0]["first_win"]["helped"]
