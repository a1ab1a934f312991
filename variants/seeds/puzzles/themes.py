"""What a puzzle teaches. Each theme is a fact about its moves, which docs/puzzles.md states."""

from itertools import pairwise

from variants.assists.choices import Choice, choices_along
from variants.assists.tactics import Tactic
from variants.moves import DEAL, Transfer, goes_home
from variants.position import COLUMN, STOCK, WASTE, kind_of
from variants.rules.description import Space
from variants.rules.variant import Variant
from variants.seeds.puzzles import SMALL, Puzzle, Served, Theme
from variants.seeds.puzzles.questions import Question

LONG_SEQUENCE = 3  # moves


def themes_of(puzzle: Puzzle, served: Served, questions: list[Question]) -> list[Theme]:
    variant, first = puzzle.variant, questions[0]
    answers = [question.right[0] for question in questions]
    win = choices_along(variant, first.right[0].before, _from_the_answer(puzzle, first))
    following = [choice for choice in win if choice.move != DEAL][1:2]
    is_true = {
        Theme.SPACE: any(_empties(variant, answer) for answer in answers),
        Theme.HOLD: _holds_back(variant, first, answers if served.tactic else None),
        Theme.ORDER: answers[0].move != DEAL and _is_too_early(following, first),
        Theme.CHOICE: any(_are_rivals(variant, answers[0], wrong) for wrong in first.wrong),
        Theme.DIG: served.tactic is Tactic.TURN_UP or _digs(answers),
        Theme.CELL: sum(not answers[0].before[cell] for cell in variant.free_cells) == 1,
        Theme.SUIT: any(Tactic.SUIT.is_reached_by(variant, answer) for answer in answers),
        Theme.STOCK: STOCK in variant.piles and any(str(DEAL) in a.steps for a in answers),
        Theme.SEQUENCE: len(questions) >= LONG_SEQUENCE,
        Theme.ENDGAME: served.cards <= SMALL,
    }
    return [theme for theme in Theme if is_true[theme]]


def _from_the_answer(puzzle: Puzzle, first: Question) -> list[str]:
    """The win, without the turns of the stock that lead up to its first move."""
    return puzzle.win[len(first.right[0].steps) - 1 :]


def _source(choice: Choice) -> str:
    return choice.move.source if isinstance(choice.move, Transfer) else ""


def _empties(variant: Variant, choice: Choice) -> bool:
    if variant.one_card_places or variant.description.rule_of(COLUMN).space is Space.NOTHING:
        return False
    before, after = (sum(not p[c] for c in variant.columns) for p in (choice.before, choice.after))
    return after > before


def _holds_back(variant: Variant, first: Question, tactic: list[Choice] | None) -> bool:
    """A card could go home, or come off the waste, and must not. A tactic must build on it."""
    answer = first.right[0]
    if answer.move == DEAL:
        return WASTE in variant.piles
    if goes_home(answer.move) or not variant.description.builds_up_in_suit:
        return False
    held = {str(choice.lifted[0]) for choice in first.wrong if goes_home(choice.move)}
    return any(c.name.partition("-")[2] in held for c in tactic) if tactic else bool(held)


def _is_too_early(following: list[Choice], first: Question) -> bool:
    """The win's second move could be made first, and is then wrong."""
    wrong = {(choice.name, choice.lifted[:1]) for choice in first.wrong}
    return any((choice.name, choice.lifted[:1]) in wrong for choice in following)


def _are_rivals(variant: Variant, answer: Choice, wrong: Choice) -> bool:
    """Two cards of one rank want the same place, or the same partner."""
    if isinstance(answer.move, Transfer) and isinstance(wrong.move, Transfer):
        one, other = answer.lifted[0], wrong.lifted[0]
        is_a_place = kind_of(answer.move.target) == COLUMN or variant.description.sole_target
        is_same_place = is_a_place and answer.move.target == wrong.move.target
        return bool(is_same_place) and one.rank == other.rank and one != other
    are_pairs = not any(isinstance(choice.move, Transfer) for choice in (answer, wrong))
    return are_pairs and len({*answer.lifted} & {*wrong.lifted}) == 1


def _digs(answers: list[Choice]) -> bool:
    """One move uncovers the card that the next one plays, in the same column."""
    return any(
        kind_of(_source(one) or "-") == COLUMN and _source(one) == _source(other)
        for one, other in pairwise(answers)
    )
