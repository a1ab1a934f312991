"""Any game that can be declared is played by one set of rules, and is judged rightly."""

import random
from collections import Counter
from functools import reduce

import numpy as np
import pytest

from tests.soak import rounds
from tests.variants.random_games import BASES, random_game
from tests.variants.test_generator import make
from variants.assists.dead_ends import is_dead_end
from variants.assists.finishing import finishing_moves
from variants.moves import DEAL, Pair
from variants.rules.listing import conceivable_moves
from variants.rules.safe_cards import safe_moves
from variants.solver import Verdict, solve
from variants.solver.compiling import new
from variants.solver.general import strategy
from variants.solver.generator import records, tables
from variants.solver.generator.listing import list_moves
from variants.solver.limits import MOST_MOVES
from variants.words.rules_page import the_deal, the_goal, the_play

STATES, PLAIN_STATES = 20_000, 400


def cards_in(position):
    return sorted(card[:3] for cards in position.values() for card in cards)


def assert_one_set_of_rules(variant, position):
    legal = variant.legal_moves(position)
    reasons = {
        move: variant.objection(position, move) for move in [*conceivable_moves(position), DEAL]
    }
    assert Counter(move for move, reason in reasons.items() if not reason) == Counter(legal)
    assert all(str(reason) for reason in set(reasons.values()))
    game, listed = tables.rulebook_for(variant, position.base), np.zeros(MOST_MOVES, records.MOVE)
    found = listed[
        : list_moves(game, tables.encode(variant, position), new(records.WANTED), listed)
    ]
    moves = tables.decode(variant, found.tolist())
    assert Counter(moves) == Counter(legal)
    for record, move in zip(found, moves, strict=True):
        state, after = tables.encode(variant, position), variant.play(position, move)
        assert cards_in(after) == cards_in(position), move
        assert make(game, state, record, new(records.STATE)) == variant.cards_left(after), move
        if not isinstance(move, Pair):  # whose cards may reach the heap in either order
            assert state.tobytes() == tables.encode(variant, after).tobytes(), move


def plain_verdict(variant, start):
    """By trying every legal move, if the position is small enough."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < PLAIN_STATES:
        if variant.is_won(position := waiting.pop()):
            return Verdict.WINNABLE
        for move in sorted(variant.legal_moves(position), key=lambda move: "-f" in str(move)):
            if (after := variant.play(position, move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return Verdict.UNKNOWN if waiting else Verdict.UNWINNABLE


def without_shortcuts(variant, position):
    return strategy.decide(variant, position, seconds=None, states=STATES, shortcuts=()).verdict


def assert_judged_rightly(variant, position):
    """Returns the plain search's verdict."""
    answer, plain = solve(variant, position, states=STATES), plain_verdict(variant, position)
    verdicts = {answer.verdict, plain, without_shortcuts(variant, position)}
    assert not {Verdict.WINNABLE, Verdict.UNWINNABLE} <= verdicts
    # Taking a finished suit away at once leaves moves untried, and so proves no loss.
    takes_suits = variant.description.rule_of("f").at_once > 1
    assert plain in (answer.verdict, Verdict.UNKNOWN) or takes_suits
    if Verdict.WINNABLE in verdicts:
        assert not is_dead_end(variant, position, knows_stock=True)
        for move in safe_moves(variant, position):
            assert without_shortcuts(variant, variant.play(position, move)) != Verdict.UNWINNABLE, (
                move
            )
    if finish := finishing_moves(variant, position):
        assert variant.is_won(reduce(variant.play, finish, position))
    return plain


def check(base, seed):
    chance = random.Random(f"{base.__name__} {seed}")
    variant = random_game(base, chance)
    position = start = variant.deal(chance.randrange(1, 10**6))
    line, verdicts = [], []
    try:
        assert all(map(str, [the_goal(variant), *the_deal(variant), *sum(the_play(variant), [])]))  # noqa: RUF017
        for step in range(9):
            if step % 4 == 0:
                verdicts.append(assert_judged_rightly(variant, position))
            if step % 2 == 0:
                assert_one_set_of_rules(variant, position)
            if not (moves := variant.legal_moves(position)):
                break
            line.append(chance.choice(moves))
            position = variant.play(position, line[-1])
        if variant.scoring:
            assert isinstance(variant.scoring.score(start, line), int)
    except Exception as error:
        error.add_note(f"Seed {seed}: {variant.drawn}\n{position}")
        raise
    return verdicts


@pytest.mark.soak
@pytest.mark.parametrize("base", BASES, ids=lambda base: base.__name__)
def test_random_declarations(base):
    verdicts = Counter(v for seed in range(rounds(30, 1500)) for v in check(base, seed))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 5, verdicts
