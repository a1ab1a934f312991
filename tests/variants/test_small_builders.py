"""In games small enough to search plainly, the rules agree and no shortcut changes a verdict."""

import random
from collections import Counter

import pytest

from tests.soak import rounds
from tests.variants.small_builders import BASES, small_game
from tests.variants.test_random_games import assert_judged_rightly, assert_one_set_of_rules
from variants.boards import read_board, write_board
from variants.building import Builder
from variants.position import Position
from variants.solver import Verdict


def check(base, seed):
    chance = random.Random(f"{base.__name__} {seed}")
    variant = small_game(base, chance)
    position, verdicts = variant.deal(chance.randrange(1, 10**6)), []
    try:
        for step in range(13):
            if step % 6 == 0:
                verdicts.append(assert_judged_rightly(variant, position))
            if step % 3 == 0:
                assert_one_set_of_rules(variant, position)
            if not (moves := variant.legal_moves(position)):
                break
            position = variant.play(position, chance.choice(moves))
        assert Position.from_json(position.to_json()) == position
        board = write_board(variant, position)
        assert write_board(variant, read_board(variant, board)) == board
    except Exception as error:
        error.add_note(f"Seed {seed}: {variant.drawn}\n{position}")
        raise
    return verdicts


@pytest.mark.soak
@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize("base", BASES, ids=lambda base: base.__name__)
def test_small_games(base):
    games = rounds(10, 300) * (5 if base is Builder else 1)
    verdicts = Counter(verdict for seed in range(games) for verdict in check(base, seed))
    assert verdicts[Verdict.WINNABLE], verdicts
    assert verdicts[Verdict.UNWINNABLE], verdicts
