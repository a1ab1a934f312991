"""The compiled generator, the list of legal moves and `play` are one set of rules."""

import random

import numpy as np
import pytest

from tests.positions import WINS
from variants import VARIANTS
from variants.listing import conceivable_moves
from variants.moves import DEAL, Pair
from variants.solver.compiling import compiled, new
from variants.solver.generator import records, tables
from variants.solver.generator.listing import list_moves
from variants.solver.generator.making import make_move
from variants.solver.generator.piles import cards_left
from variants.solver.limits import MOST_MOVES


@compiled
def make(game, state, move, spare):
    make_move(game, state, move, spare)
    return cards_left(game, state)


def random_positions(rules):
    """Random play from fresh deals, and from along a win, which reaches what that never does."""
    chance, (deal, line) = random.Random(rules.slug), WINS[rules.slug]
    along = [rules.deal(deal)]
    for move in line:
        along.append(rules.play(along[-1], move))
    yield from along[::5]
    for position in [
        *chance.sample(along, 5),
        *(rules.deal(chance.randrange(1, 10**9)) for _ in "123"),
    ]:
        for _ in range(12):
            if moves := rules.legal_moves(position):
                position = rules.play(position, chance.choice(moves))
                yield position


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_the_generator_lists_and_makes_the_same_moves_as_the_referee(rules):
    listed, takers = np.zeros(MOST_MOVES, records.MOVE), new(records.TAKERS)
    for count, position in enumerate(random_positions(rules)):
        game, legal = tables.game_tables(rules, position.base), rules.legal_moves(position)
        found = listed[: list_moves(game, tables.encode(rules, position), takers, listed)]
        moves = tables.decode(rules, found.tolist())
        assert sorted(map(str, moves)) == sorted(map(str, legal)), position
        for record, move in list(zip(found, moves, strict=True))[-3:]:
            state, after = tables.encode(rules, position), rules.play(position, move)
            assert make(game, state, record, new(records.STATE)) == rules.cards_left(after)
            if not isinstance(move, Pair):  # whose cards may reach the heap in either order
                assert state.tobytes() == tables.encode(rules, after).tobytes(), (position, move)
        if count % 8 == 0:
            conceivable = [*conceivable_moves(position), DEAL]
            assert {move for move in conceivable if not rules.objection(position, move)} == set(
                legal
            )
