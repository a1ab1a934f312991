"""The general search's two easier games that know what the stock holds."""

import random

import pytest

from tests.soak import rounds
from tests.variants.exhaustive import exhaustive_verdict
from tests.variants.miniatures import assert_both_verdicts_came_up
from tests.variants.small_builders import small_game
from variants import VARIANTS
from variants.families.puzzles import Osmosis
from variants.solver import Verdict, solve
from variants.solver.general.suit_orders import some_order_clears_columns
from variants.stocks import Draw

pytestmark = pytest.mark.usefixtures("compiled_solver")


@pytest.mark.parametrize(
    ("slug", "deal", "verdict"),
    [
        ("sir-tommy", 10_004, "winnable"),
        ("calculation", 10_002, "winnable"),
        ("braid", 10_014, "winnable"),
        ("osmosis", 10_015, "unwinnable"),
    ],
)
def test_deals_that_take_over_a_million_positions_without_them(slug, deal, verdict):
    assert solve(VARIANTS[slug], VARIANTS[slug].deal(deal), states=150_000).verdict == verdict


def test_the_order_of_suits_loses_just_the_games_that_are_lost_with_the_whole_stock_in_reach():
    verdicts, chance = [], random.Random(1)
    for deal in range(1, rounds(30, 1000)):
        variant = small_game(Osmosis, chance)
        in_reach = type("InReach", (type(variant),), {"stock": Draw(1, None)})()
        position = variant.deal(deal)
        for _ in range(deal % 4):
            moves = variant.legal_moves(position)
            position = variant.play(position, chance.choice(moves)) if moves else position
        verdicts.append(exhaustive_verdict(in_reach, position))
        is_clear = some_order_clears_columns(variant.description, position)
        assert is_clear == (verdicts[-1] is Verdict.WINNABLE), position
    assert_both_verdicts_came_up(verdicts)
