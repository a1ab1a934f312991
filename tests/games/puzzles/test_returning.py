"""Coming back to a puzzle."""

import re
from copy import copy

import pytest

from games.puzzles import choosing
from games.puzzles.ratings import key_of
from tests.games.puzzles.solving import drag, served_where, stage, url_of, wrong_moves

PUZZLE = served_where("beleaguered-castle")
URL = url_of(PUZZLE)
RIGHT, WRONG = drag(PUZZLE, PUZZLE.answer), drag(PUZZLE, wrong_moves(PUZZLE)[0])


def next_url(visitor, **query):
    return visitor.client.get("/puzzles/", query)["Location"]


def test_a_puzzle_that_was_only_looked_at_waits_even_behind_another(guest):
    shown = guest.open("/puzzles/").url
    assert {next_url(guest) for _ in range(5)} == {shown}
    assert next_url(guest, variant="nestor").startswith("/puzzles/nestor/")
    if shown != URL:
        guest.open(URL).send(RIGHT)
    assert next_url(guest) == shown


@pytest.mark.parametrize(
    ("inputs", "waits"),
    [
        ([WRONG], True),
        ([WRONG, "undo"], True),
        ([RIGHT], False),
        (["solution"], False),
        ([WRONG, "undo", RIGHT], False),
    ],
)
def test_it_waits_until_it_is_solved_or_answered_on_any_device(guest, inputs, waits):
    guest.open(URL)
    for given in inputs:
        guest.send(given)
    assert (next_url(guest) == URL) == waits
    del guest.client.cookies["puzzles"]
    assert (next_url(guest) == URL) == waits


def test_next_puzzle_leaves_it_for_good(guest, monkeypatch):
    monkeypatch.setattr(choosing, "NEAREST", 1)
    first = guest.open("/puzzles/").url
    second = guest.open(f"/puzzles/?after={guest.field('after')}").url
    assert first != second == next_url(guest)
    assert guest.open(URL).field("after") == key_of(PUZZLE)


def test_a_move_made_offline_counts_unless_another_device_has_moved(guest):
    offline = copy(guest.open(URL))
    seen = re.search(r'data-seen="(.*?)"', offline.text)[1]
    late = offline.batch(seen=seen, unsent=RIGHT)
    guest.send(f"click {wrong_moves(PUZZLE)[0][:2]}").post(late)
    assert stage(guest) == "right"
    guest.post(offline.batch(seen=seen, unsent=WRONG))
    assert stage(guest) == "right"
