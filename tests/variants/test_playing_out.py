"""Finish, where foundations have orders of their own or spaces are refilled."""

from functools import reduce
from itertools import accumulate

import pytest

from tests.positions import WINS, position_of, up_to
from variants import VARIANTS
from variants.assists.finishing import finishing_moves
from variants.moves import DEAL, goes_home

SLUGS = "bisley braid bristol congress crescent double-freecell grandfathers-clock napoleons-tomb"


@pytest.mark.parametrize("slug", [*SLUGS.split(), "osmosis", "sultan", "windmill"])
def test_finish_is_offered_before_the_end_and_wins(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    positions = [*accumulate(line[:-1], variant.play, initial=variant.deal(deal))]
    assert not finishing_moves(variant, positions[0])
    assert finishing_moves(variant, positions[-1])
    for position in positions[-40::4]:
        if moves := finishing_moves(variant, position):
            assert all(move == DEAL or goes_home(move) for move in moves)
            assert variant.is_won(reduce(variant.play, moves, position))


def test_finish_takes_the_twin_that_covers_the_rest():
    homes = {f"f{n}": f"{up_to(f'K{suit}')} " * 2 for n, suit in enumerate("CDH", 1)}
    second_round = " ".join(reversed(up_to("QS").split()))
    piles = {"f4": up_to("QS"), "t1": "KS", "t2": f"{second_round} KS"}
    moves = finishing_moves(
        VARIANTS["double-freecell"], position_of("double-freecell", **homes, **piles)
    )
    assert [str(move) for move in moves] == ["t2-f"] * 13 + ["t1-f"]


def test_finish_does_not_play_a_puzzle_of_discards():
    position = position_of("all-in-a-row", t1="5C 6C")
    assert finishing_moves(VARIANTS["all-in-a-row"], position) is None
