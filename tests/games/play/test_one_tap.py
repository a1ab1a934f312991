"""Where a tap, a double click and a right click send cards."""

import pytest

from tests.games.playing import Play
from tests.positions import after, up_to

ONE_TAP = {"one_tap": True}


def played(slug, deal, line):
    return Play(slug, ONE_TAP, **after(slug, deal, line.split()).describe())


def test_a_card_that_a_column_could_use_is_not_sent_home():
    assert (
        played("freecell", 575, "t5-c t5-f t6-c t6-c t6-f t4-f t1-c")
        .click("3C")
        .piles["t8"]
        .endswith("3C")
    )


def test_its_own_suit_comes_first():
    play = Play("spider", ONE_TAP, t1="8H", t2="8S", t4="2C 7S")
    assert play.click("7S").steps == ["t4-t2"]


@pytest.mark.parametrize(
    ("piles", "step"),
    [
        ({"t1": "KS 2H", "t2": "3S", "f3": "AH"}, "t1-f"),  # safe
        ({"t1": "KS 5H", "t2": "6S", "f3": up_to("4H")}, "t1-t2"),
        ({"t1": "6C 5H", "t2": "6S", "f3": up_to("4H")}, "t1-f"),  # in order already
        ({"t1": "6C 5H", "t2": "6S"}, "t1-c"),
    ],
)
def test_the_order(piles, step):
    assert Play("freecell", ONE_TAP, **piles).send("click t1").steps == [step]


def test_a_double_click_that_cannot_go_home_does_the_same():
    play = Play("freecell", t1="KS 5H", t2="6S")
    assert play.click("5H").click("5H", "double").steps == ["t1-t2"]


@pytest.mark.parametrize(
    ("slug", "piles", "card"),
    [
        ("sir-tommy", {"w": "9C", "t1": "KD"}, "9C"),
        ("accordion", {"t1": "2C", "t2": "5H", "t3": "3C", "t4": "9C"}, "9C"),
    ],
)
def test_a_tap_makes_no_choice_that_is_the_whole_game(slug, piles, card):
    assert Play(slug, ONE_TAP, **piles).click(card).selected == card


def test_all_that_is_safe_goes_in_one_step():
    play = Play("freecell", t1="3H 2H AH", t2="KS")
    assert play.send("safe").steps == ["t1-f t1-f"]
    assert play.send("safe").notice == "No card can safely go home yet."
