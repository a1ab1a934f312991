"""Puzzles in which one way keeps the win."""

import math
from collections.abc import Iterator
from random import Random

from variants.assists.choices import (
    Choice,
    can_be_taken_back,
    choices_in,
    deciding_choices,
    different,
    likeness,
    turns_freely,
)
from variants.assists.foresight import LOOK_AHEAD
from variants.position import COLUMN, FOUNDATION, Position
from variants.rules.description import Lift
from variants.rules.unseen import knows_stock, unseen_cards
from variants.rules.variant import Variant
from variants.seeds.puzzles import MOST_UNKNOWN, SMALL, cards_in_play
from variants.seeds.puzzles.describing import (
    EASIEST,
    FEWEST_WRONG,
    FOR_A_CHOICE,
    FOR_A_STEP,
    Found,
    described,
    puzzle_of,
    written,
)
from variants.seeds.puzzles.proving import STATES_FOR_A_WIN, Prover
from variants.seeds.puzzles.questions import MOST_PLACES, Question
from variants.seeds.puzzles.straying import Spot, tight_spots
from variants.solver.answers import Verdict
from variants.solver.solving import solve

MOST_ASKED = 5
FOR_A_DOUBLING = 60  # in a first rating, of the states that prove the losses


def only_wins_in(variant: Variant, deal: int, win: list[Choice]) -> Iterator[Found | None]:
    # Where cards are built on each other, few are left only when the game is as good as won.
    is_built_on = variant.description.rule_of(COLUMN).run
    most_cards = variant.description.size if is_built_on else SMALL + 8
    prover, start, line = Prover(variant), win[0].before, list[str]()
    for choice in win:
        position = choice.before
        unseen = unseen_cards(position, knows_stock=knows_stock(variant, start, line))
        is_known = len(unseen) <= MOST_UNKNOWN and not variant.will_shuffle(position)
        if is_known and cards_in_play(variant, position) <= most_cards:
            for spot in tight_spots(prover, Spot(tuple(line), position), Random(deal)):
                is_seen = knows_stock(variant, start, spot.line)
                yield _only_win(prover, deal, spot, knows_stock=is_seen)
            return
        line += choice.steps


def _only_win(prover: Prover, deal: int, spot: Spot, *, knows_stock: bool) -> Found | None:
    variant = prover.variant
    if not (_is_plain(variant, spot.position) and (first := prover.question(spot.position))):
        return None
    # The wrong moves must leave something to do, or a glance would rule them out.
    tempts = any(variant.legal_moves(choice.after) for choice in first.wrong)
    if not (tempts and len(different(first.wrong)) >= FEWEST_WRONG):
        return None
    if not can_go_wrong_at_once(first) or not _is_fair(prover, first, knows_stock):
        return None
    questions = _sequence(prover, first, knows_stock)
    answers = [question.right[0] for question in questions]
    rest = solve(variant, answers[-1].after, states=STATES_FOR_A_WIN)
    if rest.verdict is not Verdict.WINNABLE:
        return None
    win = [*written(answers), *map(str, rest.line[:LOOK_AHEAD])]
    puzzle = puzzle_of(variant, deal, " ".join(spot.line), win, _rating(prover, questions))
    asked = ("/".join(dict.fromkeys(c.name for c in question.right)) for question in questions)
    return described(puzzle, " ".join(asked))


def can_go_wrong_at_once(question: Question) -> bool:
    """Otherwise the answer is simply the one move that cannot be taken back."""
    return any(len(choice.steps) == 1 for choice in question.wrong)


def _may_wait(variant: Variant) -> bool:
    """Whether a game is hardly ever without a move that can be taken back."""
    takes_back = variant.description.rule_of(FOUNDATION).lift is not Lift.NOTHING
    return bool(variant.cells) or turns_freely(variant) or takes_back


def _is_plain(variant: Variant, position: Position) -> bool:
    choices = choices_in(variant, position)
    return _may_wait(variant) or not any(can_be_taken_back(variant, c) for c in choices)


def _is_fair(prover: Prover, question: Question, knows_stock: bool) -> bool:
    has_few = len(question.right) == 1 or _may_wait(prover.variant)
    return has_few and prover.is_sound(question, knows_stock=knows_stock)


def _sequence(prover: Prover, first: Question, knows_stock: bool) -> list[Question]:
    """It goes on while one move is right, and ends with one that could have gone wrong."""
    variant, questions = prover.variant, [first]
    while len(questions) < MOST_ASKED:
        answer, *others = questions[-1].right
        following = prover.question(answer.after)
        if not (following and _is_fair(prover, following, knows_stock)):
            break
        # Whichever right move was made, the same choices must follow.
        if any(_outcomes(variant, c.after) != _outcomes(variant, answer.after) for c in others):
            break
        questions.append(following)
    while not questions[-1].wrong:
        questions.pop()
    return questions


def _outcomes(variant: Variant, position: Position) -> set[object]:
    choices = deciding_choices(variant, position, MOST_PLACES) or []
    return {(choice.name, likeness(variant, choice.after)) for choice in choices}


def _rating(prover: Prover, questions: list[Question]) -> float:
    wrong = different(questions[0].wrong)
    states = sum(prover.glance(choice.after).states for choice in wrong)
    effort = FOR_A_CHOICE * min(len(wrong) + 1, 7) + FOR_A_DOUBLING * math.log2(states + 1)
    return EASIEST + effort + FOR_A_STEP * sum(bool(question.wrong) for question in questions[1:])
