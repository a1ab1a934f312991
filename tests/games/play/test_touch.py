"""A tap on a touch screen plays a card that has one sensible place, and picks up any other."""

import re

import pytest

from tests.games.playing import Play
from tests.positions import WINS, after, inputs_for, up_to


@pytest.mark.parametrize(
    ("slug", "piles", "code", "step"),
    [
        ("klondike", {"t1": "KS AH", "t2": "2S"}, "AH", "t1-f"),  # safe
        ("klondike", {"t1": "2C 7H", "t2": "8S"}, "7H", "t1-t2"),
        ("klondike", {"t1": "2C KH"}, "KH", "t1-t2"),  # any empty column
        ("klondike", {"t1": "2C 5H", "f3": up_to("4H")}, "5H", "t1-f"),  # nowhere else
        ("klondike", {"t1": "2C 7H", "t2": "8S", "t3": "8C"}, "7H", None),
        ("klondike", {"t1": "2C 5H", "t2": "6S", "f3": up_to("4H")}, "5H", None),
        ("klondike", {"t2": "6S", "f3": up_to("5H")}, "5H", None),  # it is home
        ("klondike", {"t1": "2C 7H"}, "7H", None),
        ("freecell", {"t1": "2C 7H", "t2": "8S"}, "7H", "t1-t2"),  # not a cell or a space
        ("freecell", {"t1": "2C 7H"}, "7H", None),  # a cell or a space
        ("spider", {"t1": "8H", "t2": "8S", "t4": "2C 7S"}, "7S", "t4-t2"),
        ("spider", {"t1": "8H", "t2": "8D", "t4": "2C 7S"}, "7S", None),
        ("bakers-dozen", {"t1": "8H", "t2": "8S", "t4": "2C 7S"}, "7S", None),  # suit is nothing
        ("nestor", {"t1": "2C 7S", "t2": "7H"}, "7S", "t1+t2"),
        ("nestor", {"t1": "2C 7S", "t2": "7H", "t3": "7D"}, "7S", None),
    ],
)
def test_a_tap_and_a_click(slug, piles, code, step):
    tapped, clicked = (Play(slug, **piles).click(code, verb) for verb in ("tap", "click"))
    assert (tapped.steps, tapped.selected) == (([step], None) if step else ([], code))
    assert (clicked.steps, clicked.selected) == ([], code)


def test_a_tap_never_sends_home_the_card_that_would_lose_the_game():
    position = after("freecell", 575, ["t5-c", "t5-f", "t6-c", "t6-c", "t6-f", "t4-f", "t1-c"])
    play = Play("freecell", **position.describe()).click("3C", "tap")
    assert play.click(play.piles["t8"][-2:], "tap").steps[0].endswith("-t8")


def test_the_page_marks_where_a_tap_goes_unless_that_is_switched_off(guest):
    marked = re.compile(r'data-card="(\w+)"[^>]* data-touch="(\w+)"')
    assert ("5S", "t4") in marked.findall(guest.start().text)
    guest.choose(touch_plays=False)
    assert marked.findall(guest.start().text) == []


def test_a_finished_suit_is_no_move_in_the_count_or_the_score():
    deal, line = WINS["spider"]
    play, inputs = Play("spider", deal=deal), inputs_for("spider", deal, line)
    for given in inputs:
        play.send(given)
    play.game.count_score()
    assert play.game.move_count == len(inputs) == len(line) - 8
    assert play.game.score == 500 - play.game.move_count + 800
