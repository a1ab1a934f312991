"""Worked examples of each score."""

import pytest

from tests.positions import WINS, position_of, up_to
from variants import VARIANTS
from variants.moves import parse_move


def scores(slug, line, **piles):
    """After each move."""
    variant = VARIANTS[slug]
    position = start = position_of(slug, **piles) if piles else variant.deal(1)
    moves = [*map(parse_move, line.split())]
    for move in moves:
        position = variant.play(position, move)
    return [variant.scoring.score(start, moves[:made]) for made in range(1, len(moves) + 1)]


def test_klondike():
    piles = {"t1": "9c AH", "t2": "3H", "t3": "2C", "s": "2s"}
    assert scores("klondike", "t1-f deal w-t2 f3-t3", **piles) == [15, 15, 20, 5]


def test_turning_the_waste_over_costs_100_in_draw_1_and_the_score_stops_at_nothing():
    line = " ".join(["t1-f"] * 11 + ["deal"] * 4 + ["t1-f"])
    column = " ".join(up_to("QH").split()[::-1])
    assert scores("klondike", line, t1=column, s="9c")[10:] == [110, 110, 10, 10, 0, 10]


def test_in_draw_3_it_costs_20_from_the_third_time():
    line = " ".join(["t1-f"] * 5 + ["deal"] * 8)
    found = scores("klondike-draw-3", line, t1="5H 4H 3H 2H AH", s="9c 9d")
    assert found[6::2] == [50, 50, 30, 10]


def test_spider():
    king_to_two = " ".join(up_to("KS").split()[:0:-1])
    assert scores("spider", "t2-t1 t1-fx13", t1=king_to_two, t2="AS") == [499, 599]
    assert scores("spider-1-suit", "deal deal") == [499, 498]


@pytest.mark.parametrize(("slug", "pile"), [("golf", "t1"), ("tripeaks", "t28")])
def test_runs(slug, pile):
    line = f"{pile}-w {pile}-w {pile}-w deal {pile}-w"
    assert scores(slug, line, w="5C", s="2d", **{pile: "3H 8H 7H 6H"}) == [1, 3, 6, 6, 7]


def test_vegas():
    assert scores("klondike-vegas", "t1-f f3-t2", t1="AH", t2="2C") == [-47, -52]
    variant, (deal, line) = VARIANTS["klondike-vegas"], WINS["klondike-vegas"]
    assert variant.scoring.score(variant.deal(deal), [*map(parse_move, line)]) == 208


def test_no_other_game_has_an_invented_score():
    kinds = {slug.split("-")[0] for slug, variant in VARIANTS.items() if variant.scoring}
    assert kinds == {"klondike", "spider", "golf", "tripeaks"}
