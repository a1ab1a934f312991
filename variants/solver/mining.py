"""Finding puzzles, by playing the seeds carelessly."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from variants import VARIANTS, seeds
from variants.autoplay import safe_moves
from variants.base import Variant
from variants.moves import Move, goes_home
from variants.position import Position
from variants.purposes import LOOK_AHEAD, purpose_of
from variants.puzzles import Puzzle, likeness
from variants.solver.answers import Answer, Verdict
from variants.solver.pool import results_in_order
from variants.solver.solving import solve, warm_up

FEWEST_MOVES = 3  # to choose from
LONGEST_PLAY = 24
STATES = 5000  # for each move. A loss that takes more to prove, no player could see coming
FEWEST_CARDS_LEFT = 12
EASIEST, FOR_A_MOVE, FOR_A_DOUBLING = 600, 70, 60  # of the states that prove the losses


def can_have_puzzles(rules: Variant) -> bool:
    return not (rules.stock or rules.hides_cards(rules.deal(1)))


@contextmanager
def puzzles_after(rules: Variant, deal: int, workers: int) -> Iterator[Iterator[Puzzle]]:
    """From the later seeds, in order. The result does not depend on the workers."""
    warm_up(rules)
    deals = [number for number in seeds.winnable_deals(rules.slug) if number > deal]
    with results_in_order(partial(mine, rules.slug), deals, workers, 2) as results:
        yield filter(None, results)


def mine(slug: str, deal: int) -> Puzzle | None:
    """Plays carelessly, and looks closer wherever that would lose. It takes the clearest puzzle."""
    rules, chance = VARIANTS[slug], random.Random(f"{slug} {deal}")
    position, line, found = rules.deal(deal), list[str](), []
    seen = {position}
    while len(line) < LONGEST_PLAY and rules.cards_left(position) >= FEWEST_CARDS_LEFT:
        answers = _answers(rules, _careless_first(rules, position, seen, chance))
        wins = [move for move, answer in answers.items() if answer.verdict is Verdict.WINNABLE]
        if len(wins) == 1 and _is_a_puzzle(rules, position, wins[0], answers):
            then = answers[wins[0]].line[:LOOK_AHEAD]
            written = " ".join(line), str(wins[0]), " ".join(map(str, then))
            puzzle = Puzzle(slug, deal, *written, _rating(answers))
            if _shows_its_point(rules, position, wins[0], then):
                return puzzle
            found.append(puzzle)
        if not wins or (position := rules.play(position, wins[0])) in seen:
            break
        seen.add(position)
        line.append(str(wins[0]))
    return found[0] if found else None


def _careless_first(
    rules: Variant, position: Position, seen: set[Position], chance: random.Random
) -> dict[Move, Position]:
    """Moves that leave few others come first, more or less, since puzzles lie in tight spots."""
    results = {move: rules.play(position, move) for move in rules.legal_moves(position)}
    room = {m: len(rules.legal_moves(after)) + 3 * chance.random() for m, after in results.items()}
    return {m: results[m] for m in sorted(results, key=lambda m: (results[m] in seen, room[m]))}


def _answers(rules: Variant, results: dict[Move, Position]) -> dict[Move, Answer]:
    """Until the first move, or any two, are found to win."""
    answers, wins = {}, 0
    for move, after in results.items():
        answers[move] = solve(rules, after, states=STATES)
        wins += answers[move].verdict is Verdict.WINNABLE
        if wins in (len(answers), 2):
            break
    return answers


def _is_a_puzzle(
    rules: Variant, position: Position, win: Move, answers: dict[Move, Answer]
) -> bool:
    proved = [answer for answer in answers.values() if answer.verdict is not Verdict.UNKNOWN]
    if len(proved) < len(rules.legal_moves(position)):
        return False
    choices = {likeness(rules, rules.play(position, move)) for move in answers}
    is_only_move_home = [*filter(goes_home, answers)] == [win]
    # The wrong moves must leave something to do, or a glance would rule them out.
    tempting = [m for m in answers if m != win and rules.legal_moves(rules.play(position, m))]
    is_obvious = is_only_move_home or win in safe_moves(rules, position) or not tempting
    return len(choices) >= FEWEST_MOVES and not is_obvious


def _shows_its_point(rules: Variant, position: Position, win: Move, then: tuple[Move, ...]) -> bool:
    return (
        bool(purpose_of(rules, position, [win, *then])) or not rules.description.builds_up_in_suit
    )


def _rating(answers: dict[Move, Answer]) -> int:
    states = sum(a.states for a in answers.values() if a.verdict is Verdict.UNWINNABLE)
    return round(EASIEST + FOR_A_MOVE * len(answers) + FOR_A_DOUBLING * math.log2(states + 1))
