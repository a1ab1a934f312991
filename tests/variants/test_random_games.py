"""Any game that can be declared is played by one set of rules, and is judged rightly."""

import random
from collections import Counter
from functools import reduce

import numpy as np
import pytest

from tests.soak import rounds
from tests.variants.random_games import BASES, random_game
from tests.variants.test_generator import make
from variants.autoplay import safe_moves
from variants.dead_ends import is_dead_end
from variants.finishing import finishing_moves
from variants.listing import conceivable_moves
from variants.moves import DEAL, Pair
from variants.rulebook import the_deal, the_goal, the_play
from variants.solver import Verdict, solve
from variants.solver.compiling import new
from variants.solver.general import strategy
from variants.solver.generator import records, tables
from variants.solver.generator.listing import list_moves
from variants.solver.limits import MOST_MOVES

STATES, PLAIN_STATES = 20_000, 400


def cards_in(position):
    return sorted(card[:3] for cards in position.values() for card in cards)


def assert_one_set_of_rules(rules, position):
    legal = rules.legal_moves(position)
    reasons = {
        move: rules.objection(position, move) for move in [*conceivable_moves(position), DEAL]
    }
    assert Counter(move for move, reason in reasons.items() if not reason) == Counter(legal)
    assert all(str(reason) for reason in set(reasons.values()))
    game, listed = tables.game_tables(rules, position.base), np.zeros(MOST_MOVES, records.MOVE)
    found = listed[: list_moves(game, tables.encode(rules, position), new(records.TAKERS), listed)]
    moves = tables.decode(rules, found.tolist())
    assert Counter(moves) == Counter(legal)
    for record, move in zip(found, moves, strict=True):
        state, after = tables.encode(rules, position), rules.play(position, move)
        assert cards_in(after) == cards_in(position), move
        assert make(game, state, record, new(records.STATE)) == rules.cards_left(after), move
        if not isinstance(move, Pair):  # whose cards may reach the heap in either order
            assert state.tobytes() == tables.encode(rules, after).tobytes(), move


def plain_verdict(rules, start):
    """By trying every legal move, if the position is small enough."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < PLAIN_STATES:
        if rules.is_won(position := waiting.pop()):
            return Verdict.WINNABLE
        for move in sorted(rules.legal_moves(position), key=lambda move: "-f" in str(move)):
            if (after := rules.play(position, move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return Verdict.UNKNOWN if waiting else Verdict.UNWINNABLE


def without_shortcuts(rules, position):
    return strategy.decide(rules, position, seconds=None, states=STATES, shortcuts=()).verdict


def assert_judged_rightly(rules, position):
    """Returns the plain search's verdict."""
    answer, plain = solve(rules, position, states=STATES), plain_verdict(rules, position)
    verdicts = {answer.verdict, plain, without_shortcuts(rules, position)}
    assert not {Verdict.WINNABLE, Verdict.UNWINNABLE} <= verdicts
    # Taking a finished suit away at once leaves moves untried, and so proves no loss.
    takes_suits = rules.description.rule_of("f").at_once > 1
    assert plain in (answer.verdict, Verdict.UNKNOWN) or takes_suits
    if Verdict.WINNABLE in verdicts:
        assert not is_dead_end(rules, position)
        for move in safe_moves(rules, position):
            assert without_shortcuts(rules, rules.play(position, move)) != Verdict.UNWINNABLE, move
    if finish := finishing_moves(rules, position):
        assert rules.is_won(reduce(rules.play, finish, position))
    return plain


def check(base, seed):
    chance = random.Random(f"{base.__name__} {seed}")
    rules = random_game(base, chance)
    position = start = rules.deal(chance.randrange(1, 10**6))
    line, verdicts = [], []
    try:
        assert all(map(str, [the_goal(rules), *the_deal(rules), *sum(the_play(rules), [])]))  # noqa: RUF017
        for step in range(9):
            if step % 4 == 0:
                verdicts.append(assert_judged_rightly(rules, position))
            if step % 2 == 0:
                assert_one_set_of_rules(rules, position)
            if not (moves := rules.legal_moves(position)):
                break
            line.append(chance.choice(moves))
            position = rules.play(position, line[-1])
        if rules.scoring:
            assert isinstance(rules.scoring.score(start, line), int)
    except Exception as error:
        error.add_note(f"Seed {seed}: {rules.drawn}\n{position}")
        raise
    return verdicts


@pytest.mark.soak
@pytest.mark.parametrize("base", BASES, ids=lambda base: base.__name__)
def test_random_declarations(base):
    verdicts = Counter(v for seed in range(rounds(30, 1500)) for v in check(base, seed))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 5, verdicts
