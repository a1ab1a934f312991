"""From a proved position to the rows that are stored."""

from typing import NamedTuple

from variants.assists.choices import Choice
from variants.assists.tactics import Tactic
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, Served, cards_in_play
from variants.seeds.puzzles.blind_rules import Try, tries_at
from variants.seeds.puzzles.questions import questions_in
from variants.seeds.puzzles.themes import themes_of

FEWEST_WRONG = 2
EASIEST, FOR_A_CHOICE, FOR_A_STEP = 600, 70, 60  # in a first rating


class Found(NamedTuple):
    puzzle: Puzzle
    served: Served
    tries: list[Try]


def described(puzzle: Puzzle, asked: str, tactic: Tactic | None = None) -> Found | None:
    """Unless it has no theme, and so teaches nothing that could be named."""
    cards = cards_in_play(puzzle.variant, puzzle.position)
    served = Served(puzzle.slug, puzzle.deal, cards, "", tactic, asked)
    if not (themes := themes_of(puzzle, served, list(questions_in(puzzle, served)))):
        return None
    return Found(puzzle, served._replace(themes=" ".join(themes)), list(tries_at(puzzle, served)))


def written(choices: list[Choice]) -> list[str]:
    return [move for choice in choices for step in choice.steps for move in step.split()]


def puzzle_of(variant: Variant, deal: int, line: str, win: list[str], rating: float) -> Puzzle:
    return Puzzle(variant.slug, deal, line, win[0], " ".join(win[1:]), round(rating))
