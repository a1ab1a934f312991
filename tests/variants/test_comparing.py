"""Telling a mistake from bad luck."""

from random import Random

import pytest

from tests.positions import after
from variants import VARIANTS
from variants.rules.unseen import knows_stock, rearranged
from variants.solver.comparing import Comparison


@pytest.mark.parametrize(
    ("counts", "is_mistake", "is_bad_luck"),
    [
        ((60, 30, 0, 12), True, False),
        ((60, 30, 5, 7), False, True),
        ((60, 30, 9, 1), False, True),
        ((60, 0, 0, 1), False, False),
        ((3, 3, 0, 0), False, False),
    ],
)
def test_a_mistake_needs_a_clear_lead_and_bad_luck_enough_wins(counts, is_mistake, is_bad_luck):
    comparison = Comparison(*counts)
    assert (comparison.is_mistake, comparison.is_bad_luck) == (is_mistake, is_bad_luck)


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
