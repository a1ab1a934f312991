"""Telling a mistake from bad luck."""

from random import Random

import pytest

from tests.positions import after
from variants import VARIANTS
from variants.rules.unseen import knows_stock, rearranged
from variants.solver.comparing import Comparison, compare
from variants.solver.reviewing import MOST_ESTIMATES, estimate


@pytest.mark.parametrize(
    ("fields", "is_worse", "is_as_good"),
    [
        ((60, 30, 42, 30, 0, 12, "deal"), True, False),
        ((60, 35, 37, 30, 5, 25, "deal"), False, True),
        ((60, 39, 31, 30, 9, 1, "deal"), False, True),
        ((60, 32, 37, 30, 2, 7, "deal"), False, False),
        ((60, 0, 0, 0, 20, 25, "deal"), False, False),
        ((60, 0, 1, 0, 8, 40, "deal"), True, False),
        ((3, 3, 3, 3, 0, 0, "deal"), False, False),
        ((), False, True),
    ],
)
def test_a_mistake_needs_a_clear_lead_and_bad_luck_enough_wins(fields, is_worse, is_as_good):
    comparison = Comparison(*fields)
    assert (comparison.is_clearly_worse, comparison.is_as_good) == (is_worse, is_as_good)


@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize("slug", ["klondike-draw-3", "golf", "canfield", "la-belle-lucie"])
def test_no_judgement_of_a_move_depends_on_an_unseen_card(slug):
    variant = VARIANTS[slug]
    start = variant.deal(2)
    twins = start, rearranged(start, Random(5), knows_stock=False)
    assert twins[0] != twins[1]
    told = {"knows_stock": False, "seconds": None}
    for move in map(str, moves := list(variant.legal_moves(start))):
        one, other = (estimate(variant, twin, move, **told)[0] for twin in twins)
        assert one == other
        assert 0 <= one.played <= 1
    one, other = (compare(variant, twin, str(moves[0]), **told) for twin in twins)
    assert one == other


@pytest.mark.usefixtures("compiled_solver")
def test_the_estimates_of_a_long_game_are_bounded():
    variant, steps = VARIANTS["klondike"], ["deal"] * 10_000
    found = estimate(variant, variant.deal(1), *steps, knows_stock=False, seconds=None)
    assert (len(found), found[-1].at) == (MOST_ESTIMATES + 1, len(steps))
    assert not any(each.is_wasted or each.shows_a_card for each in found)


@pytest.mark.parametrize("turns", [7, 8, 10])
def test_only_unseen_cards_are_rearranged(turns):
    variant, steps = VARIANTS["klondike-draw-3"], ["deal"] * turns
    position, seen = after(variant.slug, 1, steps), knows_stock(variant, variant.deal(1), steps)
    other = rearranged(position, Random(1), knows_stock=seen)
    assert (seen, other["s"] == position["s"]) == (turns >= 8, turns >= 8)
    assert other["w"] == position["w"]
    assert other["t7"] != position["t7"]
    faces = [sorted(card[:2] for pile in p.values() for card in pile) for p in (position, other)]
    assert faces[0] == faces[1]
