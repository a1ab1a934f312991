"""What a release stored keeps its meaning where today's site counts or behaves differently."""

import json
import shutil

from tests.released import FOLDER, SECRET_KEY
from tests.server import Server
from variants import VARIANTS

SPIDER = VARIANTS["spider"]


def test_suits_leave_the_stored_move_counts_and_one_tap_stays_off(tmp_path):
    site = Server(tmp_path, SECRET_KEY=SECRET_KEY)
    shutil.copy(FOLDER / "0.2.0.sqlite3", site.folder / "patience.sqlite3")
    for player, is_on in [(1, False), (2, True)]:
        chosen = json.dumps({"one_tap": is_on})
        site.query("UPDATE games_player SET settings = ? WHERE id = ?", chosen, player)
    site.query("UPDATE challenges_challenge SET variant = 'spider'")
    site.query("UPDATE games_game SET won_in = 188 WHERE won_at")
    site.query(
        "UPDATE games_game SET variant = 'spider', start = ? WHERE variant = 'golf' AND won_at",
        json.dumps(SPIDER.deal(1).to_json()),
    )
    site.manage("migrate", check=True)

    wins = site.query("SELECT slug, moves FROM games_win JOIN games_game ON id = game_id")
    assert set(wins) == {("spider", 180), ("tripeaks", 188)}
    assert set(site.query("SELECT moves FROM challenges_attempt WHERE final_state = 'won'")) == {
        (180,)
    }
    settings = site.query("SELECT settings FROM games_player ORDER BY id")
    assert [json.loads(text).get("touch_plays") for [text] in settings] == [False, None, None, None]
