"""The choices that a puzzle puts to the player, move by move."""

from collections.abc import Iterator
from typing import NamedTuple

from variants.assists.choices import (
    Choice,
    can_be_taken_back,
    choices_along,
    deciding_choices,
    different,
)
from variants.assists.tactics import card_choices
from variants.seeds.puzzles import Puzzle, Served

MOST_PLACES = 24  # that moves which can be taken back may lead to


class Question(NamedTuple):
    right: list[Choice]  # which all move the same card
    wrong: list[Choice]


def questions_in(puzzle: Puzzle, served: Served) -> Iterator[Question]:
    """As they are stored. It proves nothing."""
    variant, position = puzzle.variant, puzzle.position
    win = choices_along(variant, position, puzzle.win)
    for names in served.accepted:
        if served.tactic:
            choices = different(card_choices(variant, position))
        else:
            choices = different(deciding_choices(variant, position, MOST_PLACES) or ())
        right = [choice for choice in choices if choice.name in names]
        yield Question(right, [choice for choice in choices if choice.name not in names])
        made = (c for c in win if served.tactic or not can_be_taken_back(variant, c))
        position = next(choice.after for choice in made if choice.name in names)
