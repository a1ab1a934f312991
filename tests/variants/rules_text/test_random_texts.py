"""Whatever a text can say is played by one set of rules, fits its table, and has the coach."""

import pickle
import random
from contextlib import contextmanager
from functools import reduce

import pytest

from tests.soak import IS_FULL, rounds
from tests.variants.rules_text.random_texts import random_made_game, restated, things_to_say
from tests.variants.test_random_games import assert_judged_rightly, assert_one_set_of_rules
from variants import from_rules
from variants.assists.autoplay import all_safe_moves
from variants.assists.gestures import options_by_card
from variants.assists.purposes import purpose_of
from variants.boards import read_board, write_board
from variants.position import FOUNDATION, kind_of
from variants.rules_text import values_of
from variants.rules_text.fitting import holds, overlaps
from variants.scoring import Standard
from variants.solver import Verdict, solve
from variants.solver.hinting import find_hints
from variants.solver.reviewing import estimate
from variants.solver.solving import BY_REFEREE, search_for
from variants.words.rules_page import the_deal, the_goal, the_play, the_score

SAID = [*things_to_say()]


@contextmanager
def showing(game):
    try:
        yield
    except Exception as error:
        error.add_note(game.rules_text)
        raise


def walk(game, chance, length):
    """A deal, some random moves, and where they lead."""
    position = start = game.deal(chance.randrange(1, 10**6))
    line = []
    while len(line) < length and (moves := game.legal_moves(position)):
        line.append(chance.choice(moves))
        position = game.play(position, line[-1])
    return start, line, position


def assert_fits_its_table(game):
    usual = game.parent.layouts() if game.parent else [None] * 3
    for layout, parents in zip(game.layouts(), usual, strict=True):
        assert holds(layout, game.slots)
        assert holds(layout.mirrored(), game.slots)
        assert overlaps(layout) <= (overlaps(parents) if parents else set())


def assert_scored_as_described(game, start, line):
    """By the cards themselves, where the scoring only counts moves."""
    if not isinstance(scoring := game.scoring, Standard):
        return
    position, score, turnovers = start, 0, 0
    for move in line:
        before, position = position, game.play(position, move)
        home = sum(len(position[f]) - len(before[f]) for f in game.foundations)
        hidden = [
            sum(not c.face_up for t in game.columns for c in p[t]) for p in (before, position)
        ]
        score += {1: 10, 0: 0, -1: -15}[home] + 5 * (hidden[0] - hidden[1])
        if len(position["s"]) > len(before["s"]):
            turnovers += 1
            score -= scoring.pass_price * (turnovers > scoring.free_turnovers)
        elif len(position["w"]) < len(before["w"]) and kind_of(move.target) != FOUNDATION:
            score += 5
        score = max(score, 0)
    assert scoring.score(start, line) == score


def check_rules(game, chance):
    again = from_rules(game.rules_text)
    assert (again.slug, again.rules_text) == (game.slug, game.rules_text)
    assert search_for(game) != BY_REFEREE
    assert_fits_its_table(game)
    start, line, position = walk(game, chance, 20)
    assert_one_set_of_rules(game, position)
    assert_scored_as_described(game, start, line)


def check_coach(game, chance):
    """Returns the verdicts of a plain search, from near the end of a win."""
    assert from_rules(restated(game)).slug == game.slug
    assert pickle.loads(pickle.dumps(game)).rules_key == game.rules_key
    sentences = [the_goal(game), *the_deal(game), *sum(the_play(game), []), *the_score(game)]  # noqa: RUF017
    assert all(map(str, sentences))
    start, line, position = walk(game, chance, 6)
    assert read_board(game, write_board(game, position)).describe() == position.describe()
    assert len(estimate(game, start, *map(str, line), knows_stock=False, seconds=None)) > len(line)
    reduce(game.play, all_safe_moves(game, position), position)
    options_by_card(game, position)
    if hints := find_hints(game, position, (), knows_stock=False, states=2000).line:
        game.play(position, hints[0])
        purpose_of(game, position, hints)
    if (answer := solve(game, start, states=5000)).verdict is not Verdict.WINNABLE:
        return assert_judged_rightly(game, position)
    assert_scored_as_described(game, start, list(answer.line))
    position = reduce(game.play, answer.line[: -chance.randint(5, 25)], start)
    position = game.play(position, chance.choice(game.legal_moves(position)))
    assert_one_set_of_rules(game, position)
    return assert_judged_rightly(game, position)


@pytest.mark.soak
def test_every_key_and_word_makes_a_game_with_one_set_of_rules():
    left = [*SAID]
    while left:
        chance = random.Random(str(said := left.pop()))
        with showing(game := random_made_game(chance, *said)):
            check_rules(game, chance)
        left = [(name, value) for name, value in left if values_of(game).get(name) != value]


@pytest.mark.soak
def test_random_texts_have_the_coach():
    verdicts = set()
    for seed in range(rounds(10, 10 * len(SAID))):
        chance = random.Random(seed)
        said = SAID[seed % len(SAID)] if IS_FULL else ()
        with showing(game := random_made_game(chance, *said)):
            check_rules(game, chance)
            verdicts.add(check_coach(game, chance))
    assert verdicts - {Verdict.UNKNOWN}
