"""Advice is stored as codes, and the sentences that version 0.1.0 stored still open."""

import pytest

from games.models import Game

MOVE = "5 of spades to column 4, on the 6 of spades."
CANNOT_TELL = "The solver cannot tell whether this can be won."


def test_a_hint_is_stored_without_its_words(guest):
    assert " to " in guest.start("yukon").send("hint").notice
    stored = guest.game.advice
    assert (stored["code"], stored["move"]) == ("HINT", guest.hint)
    assert [value for value in stored.values() if " " in str(value)] == []


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ({"move": "t2-t4", "verdict": "winnable"}, MOVE),
        ({"move": "t2-t4", "verdict": "unknown"}, f"{CANNOT_TELL} A guess: {MOVE}"),
        ({"verdict": "winnable"}, "This can still be won."),
        ({"verdict": "unwinnable"}, "This can no longer be won."),
        ({"has_solution": True}, "Here is a win. Watch it"),
        ({}, ""),
    ],
)
def test_an_old_sentence_is_worded_again_from_the_fields_beside_it(guest, stored, shown):
    guest.start().play("t2-t4").send("undo")
    Game.objects.update(advice={"text": "As 0.1.0 put it.", "question": "", **stored})
    assert guest.open(guest.url).notice == shown


def test_a_code_from_a_newer_server_is_passed_over(guest):
    guest.start().play("t2-t4").send("undo")
    Game.objects.update(advice={"code": "NOT_YET_WRITTEN"})
    assert guest.open(guest.url).notice == ""
