"""Rows of kinds that the released databases lack are added to a copy, which is then migrated."""

import json
import shutil
from datetime import date

import pytest

from games.coach.advice import Advice
from games.stats.daily import deal_on
from tests.released import FOLDER, SECRET_KEY
from tests.server import Server

DAILY = deal_on("tripeaks", date(2026, 12, 27))
IN_THE_CHALLENGE = "id = (SELECT game_id FROM challenges_entry WHERE id = ?)"
LINE = {"start": {}, "line": ["deal"]}
OLD_ADVICE = [
    ({"move": "t2-t4", "verdict": "winnable"}, "HINT"),
    ({"move": "t2-t4", "verdict": "unknown"}, "GUESS"),
    ({"verdict": "winnable"}, "WINNABLE"),
    ({"verdict": "unwinnable"}, "LOST"),
    ({"verdict": "unknown"}, "CANNOT_TELL"),
    ({"has_solution": True}, "WIN"),
    ({}, ""),
]
NTH_UNWON = "id = (SELECT id FROM games_game WHERE won_at IS NULL ORDER BY id LIMIT 1 OFFSET ?)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("released"), SECRET_KEY=SECRET_KEY)
    shutil.copy(FOLDER / "0.2.0.sqlite3", site.folder / "patience.sqlite3")
    site.query(
        "UPDATE games_game SET deal = ?, won_after = 50 + player_id, was_helped = player_id = 1"
        " WHERE variant = 'tripeaks' AND won_at",
        DAILY,
    )
    site.query(
        """UPDATE games_game SET steps_before_restart = '["deal"]'"""
        " WHERE won_at AND player_id = 2"
    )
    site.query(f"UPDATE games_game SET won_after = 75 WHERE {IN_THE_CHALLENGE}", 2)
    unwon = "won_at = NULL, status = 'playing', cursor = 3"
    site.query(f"UPDATE games_game SET {unwon}, left = TRUE WHERE {IN_THE_CHALLENGE}", 3)
    site.query(f"UPDATE games_game SET {unwon} WHERE {IN_THE_CHALLENGE}", 4)
    for number, (fields, _) in enumerate(OLD_ADVICE):
        advice = json.dumps({"text": "As 0.1.0 put it.", **fields})
        site.query(f"UPDATE games_game SET advice = ? WHERE {NTH_UNWON}", advice, number)
    site.query(f"UPDATE games_game SET plan = 'null' WHERE {NTH_UNWON}", 7)  # damaged
    site.query(f"UPDATE games_game SET solution = ? WHERE {NTH_UNWON}", json.dumps(LINE), 8)
    site.query(
        "INSERT OR REPLACE INTO games_analysis (key, verdict, line, asked_at)"
        f" SELECT origin, 'unwinnable', '', created_at FROM games_game WHERE {IN_THE_CHALLENGE}",
        3,
    )
    site.query("UPDATE games_game SET origin = 'same' WHERE won_at AND player_id = 1")
    site.manage("migrate", check=True)
    return site


def test_a_restarted_line_is_kept(site):
    lines = site.query("SELECT DISTINCT restarted_lines FROM games_game ORDER BY 1")
    assert [json.loads(text) for [text] in lines] == [[["deal"]], []]


def test_daily_wins_keep_their_places(site):
    assert site.query("SELECT player_id, seconds, was_helped, is_retry FROM games_dailywin") == [
        (1, 51, True, False),
        (2, 52, False, True),
        (3, 53, False, False),
        (4, 54, False, False),
    ]


def test_finished_entries_become_final(site):
    _, *entries = site.query("SELECT final_state, seconds, was_restarted FROM challenges_attempt")
    assert entries == [("won", 75, True), ("gave-up", None, False), ("", None, False)]
    assert site.query("SELECT moves FROM challenges_attempt WHERE entry_id = 3") == [(3,)]


def test_a_challenge_becomes_one_round_with_an_attempt_for_each_entry(site):
    [[slug, deal, number, closes_at]] = site.query(
        "SELECT slug, deal, number, closes_at FROM challenges_round"
        " JOIN challenges_challenge c ON c.id = challenge_id"
    )
    assert (number, closes_at) == (1, None)
    played = site.query(
        "SELECT slug, deal, g.player_id = e.player_id FROM challenges_attempt"
        " JOIN challenges_entry e ON e.id = entry_id JOIN games_game g ON g.id = game_id"
    )
    assert played == [(slug, deal, True)] * 4


def test_verdicts_are_marked_as_an_earlier_solvers(site):
    assert site.query("SELECT DISTINCT solver_version FROM games_analysis") == [(1,)]


def test_a_deal_still_finds_its_verdict(site):
    joined = "games_game JOIN games_analysis ON position_key = start_key"
    attempted = "id = (SELECT game_id FROM challenges_attempt WHERE entry_id = ?)"
    assert site.query(f"SELECT verdict FROM {joined} WHERE {attempted}", 3) == [("unwinnable",)]


def test_sentences_of_the_first_release_become_codes(site):
    for number, (fields, code) in enumerate(OLD_ADVICE):
        [[advice]] = site.query(f"SELECT advice FROM games_game WHERE {NTH_UNWON}", number)
        assert Advice(**json.loads(advice)) == Advice(code=code, **fields)


def test_a_shown_solution_is_kept(site):
    [[solution]] = site.query("SELECT solution FROM games_coachlines WHERE solution != '{}'")
    assert json.loads(solution) == LINE


def test_a_later_win_of_the_same_cards_is_a_repeat(site):
    wins = "games_win JOIN games_game ON id = game_id WHERE player_id = ? ORDER BY won_at"
    assert site.query(f"SELECT is_repeat FROM {wins}", 1) == [(False,), (True,)]
    assert site.query(f"SELECT is_repeat FROM {wins}", 2) == [(False,), (False,)]
