"""Finding a deal's puzzles, starting from a win. They are the same on every run."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from variants.assists.choices import (
    Choice,
    can_be_taken_back,
    choices_along,
    choices_in,
    comes_round,
    deciding_choices,
    different,
    likeness,
    turns_freely,
)
from variants.assists.foresight import LOOK_AHEAD
from variants.assists.tactics import CannotTell, Tactic, card_choices, ways_to
from variants.moves import DEAL, Transfer
from variants.position import COLUMN, FOUNDATION, WASTE, Position
from variants.rules.description import Lift
from variants.rules.unseen import knows_stock, unseen_cards
from variants.rules.variant import Variant
from variants.seeds.deals import winnable_deals
from variants.seeds.puzzles import MOST_UNKNOWN, SMALL, Puzzle, Served, cards_in_play
from variants.seeds.puzzles.blind_rules import Try, tries_at
from variants.seeds.puzzles.proving import STATES_FOR_A_WIN, Prover
from variants.seeds.puzzles.questions import MOST_PLACES, Question, questions_in
from variants.seeds.puzzles.straying import Spot, tight_spots
from variants.seeds.puzzles.themes import LONG_SEQUENCE, themes_of
from variants.solver.answers import Verdict
from variants.solver.solving import solve
from variants.stocks import DealRound

ENOUGH = 3  # in one deal, to choose from
STATES_FOR_A_DEAL = 60_000
FEWEST_WRONG, MOST_WRONG_IN_A_TACTIC = 2, 9
MOST_ASKED, TACTIC_LENGTHS = 5, (4, 3, 2)
EASIEST, FOR_A_CHOICE, FOR_A_STEP = 600, 70, 60
FOR_A_DOUBLING = 60  # of the states that prove the losses


class Found(NamedTuple):
    puzzle: Puzzle
    served: Served
    tries: list[Try]


def mine(variant: Variant, deal: int) -> list[Found]:
    """The best come first."""
    start, seed = variant.deal(deal), winnable_deals(variant.slug).get(deal)
    line = seed.line if seed else []
    if not (line := line or [*map(str, solve(variant, start, states=STATES_FOR_A_DEAL).line)]):
        return []
    win = list(choices_along(variant, start, [*_once_round(variant, start), *line]))
    find = _tactics if _hides_too_much(variant, start) else _only_wins
    found = islice(filter(None, find(variant, deal, win)), ENOUGH)
    return sorted(found, key=lambda each: _merit(each.served), reverse=True)


def described(puzzle: Puzzle, asked: str, tactic: Tactic | None = None) -> Found | None:
    """Unless it has no theme, and so teaches nothing that could be named."""
    cards = cards_in_play(puzzle.variant, puzzle.position)
    served = Served(puzzle.slug, puzzle.deal, cards, "", tactic, asked)
    if not (themes := themes_of(puzzle, served, list(questions_in(puzzle, served)))):
        return None
    return Found(puzzle, served._replace(themes=" ".join(themes)), list(tries_at(puzzle, served)))


def _merit(served: Served) -> tuple[bool, int, int]:
    return served.cards <= SMALL, min(len(served.accepted), LONG_SEQUENCE), served.themes.count(" ")


def _once_round(variant: Variant, start: Position) -> list[str]:
    """The turns that show a whole stock, if they leave it as it was."""
    turns: list[str] = []
    position = start
    while comes_round(variant, start) and (position != start or not turns):
        position = variant.play(position, DEAL)
        turns.append(str(DEAL))
    return turns


def _hides_too_much(variant: Variant, start: Position) -> bool:
    """In these games a move can hardly ever be proved to lose by the cards that are shown."""
    is_built_on = variant.description.rule_of(COLUMN).run
    is_optional = not variant.stock or isinstance(variant.stock, DealRound) or turns_freely(variant)
    is_hidden = len(unseen_cards(start, knows_stock=True)) > MOST_UNKNOWN
    return bool(is_built_on) and is_optional and is_hidden


def _written(choices: list[Choice]) -> list[str]:
    return [move for choice in choices for step in choice.steps for move in step.split()]


def _puzzle(variant: Variant, deal: int, line: str, win: list[str], rating: float) -> Puzzle:
    return Puzzle(variant.slug, deal, line, win[0], " ".join(win[1:]), round(rating))


# Puzzles in which a tactic is to be found


def _tactics(variant: Variant, deal: int, win: list[Choice]) -> Iterator[Found | None]:
    """Each is a stretch of the win, so it keeps the win."""
    played = [
        n for n, choice in enumerate(win) if not (choice.move == DEAL and turns_freely(variant))
    ]
    gains = [
        (count, tactic)
        for count, n in enumerate(played)
        for tactic in Tactic
        if tactic.is_reached_by(variant, win[n])
    ]
    Random(deal).shuffle(gains)
    for count, tactic in gains:
        for length in TACTIC_LENGTHS:
            if count < length:
                continue
            moves = [win[n] for n in played[count - length + 1 : count + 1]]
            first = played[count - length] + 1
            if asked := _only_way(variant, win[first].before, tactic, moves):
                choices = len(different(card_choices(variant, win[first].before)))
                rating = EASIEST + FOR_A_CHOICE * min(choices, 7) + 3 * FOR_A_STEP * (length - 2)
                line, rest = " ".join(_written(win[:first])), win[first : played[count] + 2]
                yield described(_puzzle(variant, deal, line, _written(rest), rating), asked, tactic)
                break


def _only_way(variant: Variant, start: Position, tactic: Tactic, moves: list[Choice]) -> str:
    """What to ask for, if no way is as quick but for putting the same cards in other places."""
    if any(c.move == DEAL or c.turns_up or tactic.is_reached_by(variant, c) for c in moves[:-1]):
        return ""
    # Otherwise a player who turned the stock too far could not get back to the card.
    from_waste = (c for c in moves if isinstance(c.move, Transfer) and c.move.source == WASTE)
    if not all(comes_round(variant, choice.before) for choice in from_waste):
        return ""
    choices = different(card_choices(variant, start))
    if not FEWEST_WRONG < len(choices) <= MOST_WRONG_IN_A_TACTIC + 1:
        return ""
    try:
        if any(ways_to(variant, start, tactic, fewer) for fewer in range(1, len(moves))):
            return ""
        ways = ways_to(variant, start, tactic, len(moves))
    except CannotTell:
        return ""
    steps = [sorted(set(names)) for names in zip(*ways, strict=True)]
    is_one_way = tuple(c.name for c in moves) in ways and len(ways) == math.prod(map(len, steps))
    if not is_one_way or any(len({name[:2] for name in names}) > 1 for names in steps):
        return ""
    if sum(choice.name not in steps[0] for choice in choices) < FEWEST_WRONG:
        return ""
    return " ".join(map("/".join, steps)) if _names_one_card(variant, start, steps) else ""


def _names_one_card(variant: Variant, position: Position, steps: list[list[str]]) -> bool:
    """With two packs, a name could also fit a move that is wrong."""
    if not steps:
        return True
    named = [choice for choice in card_choices(variant, position) if choice.name in steps[0]]
    is_plain = len({(c.name, likeness(variant, c.after)) for c in named}) == len(steps[0])
    return is_plain and all(_names_one_card(variant, c.after, steps[1:]) for c in named)


# Puzzles in which the win is to be kept


def _only_wins(variant: Variant, deal: int, win: list[Choice]) -> Iterator[Found | None]:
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
    if not _is_fair(prover, first, knows_stock):
        return None
    questions = _sequence(prover, first, knows_stock)
    answers = [question.right[0] for question in questions]
    rest = solve(variant, answers[-1].after, states=STATES_FOR_A_WIN)
    if rest.verdict is not Verdict.WINNABLE:
        return None
    win = [*_written(answers), *map(str, rest.line[:LOOK_AHEAD])]
    puzzle = _puzzle(variant, deal, " ".join(spot.line), win, _rating(prover, questions))
    asked = ("/".join(dict.fromkeys(c.name for c in question.right)) for question in questions)
    return described(puzzle, " ".join(asked))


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
