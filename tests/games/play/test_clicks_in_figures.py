"""Gestures for named foundations, reserves that take cards, and a base rank that is chosen."""

import pytest

from tests.games.playing import Play
from tests.positions import position_of, up_to
from variants import from_rules
from variants.assists.gestures import obvious_option, options_by_card

BOTH_FIT = {"f1": "AC 2C 3C", "f2": "KC QC JC TC 9C 8C 7C 6C 5C", "t1": "9D 4C", "t2": "4C 8H"}

taps = pytest.mark.parametrize(("settings", "verb"), [({}, "tap"), ({"one_tap": True}, "click")])


def played(slug, settings=None, **piles):
    return Play(slug, {"autoplay": False} | (settings or {}), **piles)


@pytest.mark.parametrize(
    ("slug", "piles", "card", "pile", "move"),
    [
        ("crescent", BOTH_FIT | {"t2": "8H"}, "4C", "f2", "t1-f2"),
        ("crescent", BOTH_FIT | {"t2": "8H"}, "4C", "f1", "t1-f1"),
        ("windmill", {"f1": "AC", "w": "KD"}, "KD", "f4", "w-f4"),
        ("baroness", {"t1": "4C 5D", "s": "2C"}, "5D", "t3", "t1-t3"),
        ("baroness", {"t1": "4C 5D", "r2": "8S"}, "8S", "t1", "t1+r2"),
        ("giza", {"r1": "5D", "r2": "2C 8S"}, "8S", "r1", "r1+r2"),
        ("miss-milligan", {"t1": "2C 9D 8S"}, "9D", "r1", "t1-r1x2"),
        ("miss-milligan", {"r1": "9D 8S", "t2": "TC"}, "9D", "t2", "r1-t2x2"),
        ("picture-gallery", {"t1": "9D"}, "9D", "r3", "t1-r3"),
    ],
)
def test_two_clicks_and_a_drag_make_the_same_move(slug, piles, card, pile, move):
    assert played(slug, **piles).click(card).send(f"click {pile}").steps == [move]
    dragging = played(slug, **piles)
    assert dragging.send(f"move {dragging.id_of(card)} {pile}").steps == [move]


@pytest.mark.parametrize(
    ("slug", "piles", "card", "steps"),
    [
        ("windmill", {"f1": "AC", "w": "KD"}, "KD", ["w-f2"]),
        ("napoleons-tomb", {"f2": "7C", "f4": "7D", "w": "8S"}, "8S", ["w-f2"]),
        ("napoleons-tomb", {"t1": "2C", "w": "9S"}, "9S", ["w-t2"]),
        ("bisley", {"f1": "AC", "t1": "9D 2C", "t2": "3C"}, "2C", ["t1-f1"]),
        ("picture-gallery", {"t1": "4C", "r1": "9D 7C"}, "7C", ["r1-t1"]),
        ("baroness", {"t1": "4C 5D", "t2": "8S"}, "5D", ["t1+t2"]),
        ("braid", {"f1": "AC 2C", "f3": "AD", "w": "2D"}, "2D", ["w-f"]),
    ],
)
def test_one_tap_takes_the_first_of_places_that_are_alike(slug, piles, card, steps):
    assert played(slug, {"one_tap": True}, **piles).click(card).steps == steps
    assert played(slug, **piles).click(card, "tap").steps == steps


@taps
@pytest.mark.parametrize(
    ("slug", "piles", "card", "move"),
    [
        ("crescent", BOTH_FIT | {"t2": "8H"}, "4C", "t1-f1"),
        ("braid", {"f1": "AC", "w": "KC"}, "KC", "w-f"),
        ("braid", {"f1": "AC", "t5": "2C"}, "2C", "t5-f"),
    ],
)
def test_a_tap_leaves_the_choice_between_up_and_down_to_the_player(
    slug, piles, card, move, settings, verb
):
    play = played(slug, settings, **piles).click(card, verb)
    assert (play.steps, play.selected) == ([], card)
    assert play.click(card, "double").steps == [move]


def test_one_tap_sends_home_a_suits_last_card_whichever_way_it_goes():
    piles = BOTH_FIT | {"t2": "8H"}
    assert played("bisley", {"one_tap": True}, **piles).click("4C").steps == ["t1-f1"]


@pytest.mark.parametrize("rule", ["", 'crossing = "both-ways"'])
def test_a_tap_keeps_a_card_that_a_column_may_need_though_it_could_cross_later(rule):
    crescent = from_rules(f'based_on = "crescent"\n{rule}')
    position = position_of("crescent", f1="AC", t1="2C", t2="3C", t3="AC 9H")
    options = options_by_card(crescent, position)[position["t1"][0].id]
    assert str(obvious_option(crescent, position, options).move) == "t1-t2"


def test_one_tap_keeps_a_card_that_a_column_may_need():
    piles = {"f5": "2S", "t1": "9H 3S", "t2": "4D", "t3": "2D 9C"}
    assert played("grandfathers-clock", {"one_tap": True}, **piles).click("3S").steps == ["t1-t2"]


@taps
def test_a_stray_tap_chooses_the_base_rank_only_where_nothing_else_can_be_done(settings, verb):
    board = played("chessboard", settings)
    for column in board.game.variant.columns:
        board.send("release").click(str(board.game.current.top(column)), verb)
    assert "-f" not in " ".join(board.steps)
    board.send("release").send(f"home {board.game.current.top('t1').id}")
    assert board.steps[-1] == "t1-f"

    duchess = played("duchess", settings)
    assert duchess.click(str(duchess.game.current.top("r2")), verb).steps == ["r2-f"]


def test_a_card_that_cannot_go_home_is_told_of_its_own_suits_nearest_foundation():
    play = played("bisley", f1="AC", f5="AH", f6="KH", t1="TH")
    assert "needs the Queen of hearts" in play.send(f"home {play.id_of('TH')}").notice


def test_finish_deals_the_last_cards_to_the_reserves():
    homes = {"f1": up_to("JC"), "f2": up_to("KD"), "f3": up_to("KH"), "f4": up_to("KS")}
    assert played("bristol", **homes, t1="KC", s="QC").send("finish").steps == ["deal r1-f t1-f"]
