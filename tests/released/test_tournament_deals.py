"""A tournament's games keep their secrets as those move to a table of their own."""

import shutil

import pytest

from tests.released import FOLDER, SECRET_KEY
from tests.server import Server

CLOSING = "2027-03-20 21:00:00"
UP_TO_THEN = """
from django.core.management import call_command
call_command("migrate", "games", "0020")
call_command("migrate", "challenges", "0009")
"""


@pytest.mark.soak
def test_a_secret_game_a_revealed_one_and_one_without_an_entry(tmp_path):
    site = Server(tmp_path, SECRET_KEY=SECRET_KEY)
    shutil.copy(FOLDER / "0.2.0.sqlite3", site.folder / "patience.sqlite3")
    site.manage("shell", "--command", UP_TO_THEN, check=True)
    [(token,)] = site.query("SELECT token FROM challenges_challenge")
    (secret,), (revealed,), (dropped,), *_ = site.query("SELECT game_id FROM challenges_attempt")
    site.query("UPDATE challenges_challenge SET closes_at = ?", CLOSING)
    site.query("DELETE FROM challenges_attempt WHERE game_id = ?", dropped)
    for game, deal, secret_deal in [(secret, 0, 7), (revealed, 8, None), (dropped, 0, 9)]:
        change = "UPDATE games_game SET deal = ?, secret_deal = ?, closes_at = ? WHERE id = ?"
        site.query(change, deal, secret_deal, CLOSING, game)
    site.manage("migrate", check=True)

    assert site.query(
        "SELECT id, deal, number, token, closes_at"
        " FROM games_tournamentdeal JOIN games_game ON id = game_id ORDER BY number"
    ) == [
        (secret, 0, 7, token, CLOSING),
        (revealed, 8, 8, token, CLOSING),
        (dropped, 0, 9, "", CLOSING),
    ]
