"""The compiled generator, the list of legal moves and `play` are one set of rules."""

import random

import numpy as np
import pytest

from tests.positions import WINS
from tests.soak import rounds
from variants import VARIANTS
from variants.moves import DEAL, Pair
from variants.rules.listing import conceivable_moves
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


def random_positions(variant):
    """Random play from fresh deals, and from along a win, which reaches what that never does."""
    chance, (deal, line) = random.Random(variant.slug), WINS[variant.slug]
    along = [variant.deal(deal)]
    for move in line:
        along.append(variant.play(along[-1], move))
    yield from along[::5]
    for position in [
        *chance.sample(along, 5),
        *(variant.deal(chance.randrange(1, 10**9)) for _ in "123"),
    ]:
        for _ in range(12):
            if moves := variant.legal_moves(position):
                position = variant.play(position, chance.choice(moves))
                yield position


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_generator_lists_and_makes_the_same_moves_as_the_referee(variant):
    listed, wants = np.zeros(MOST_MOVES, records.MOVE), new(records.WANTED)
    for count, position in enumerate(random_positions(variant)):
        game, legal = tables.rulebook_for(variant, position.base), variant.legal_moves(position)
        found = listed[: list_moves(game, tables.encode(variant, position), wants, listed)]
        moves = tables.decode(variant, found.tolist())
        assert sorted(map(str, moves)) == sorted(map(str, legal)), position
        for record, move in list(zip(found, moves, strict=True))[-3:]:
            state, after = tables.encode(variant, position), variant.play(position, move)
            assert make(game, state, record, new(records.STATE)) == variant.cards_left(after)
            if not isinstance(move, Pair):  # whose cards may reach the heap in either order
                assert state.tobytes() == tables.encode(variant, after).tobytes(), (position, move)
        if count % rounds(20, 8) == 0:
            conceivable = [*conceivable_moves(position), DEAL]
            assert {move for move in conceivable if not variant.objection(position, move)} == set(
                legal
            )
