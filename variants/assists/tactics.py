"""Small gains that a few moves can bring, and every way to them. None depends on an unseen card."""

from collections.abc import Hashable
from enum import StrEnum

from variants.assists.choices import Choice, likeness, make, through_the_stock, turns_freely
from variants.position import COLUMN, FOUNDATION, Position
from variants.rules.description import Space
from variants.rules.variant import Variant

MOST_POSITIONS = 120  # in one search

Way = tuple[str, ...]  # the names of its choices


class Tactic(StrEnum):
    TURN_UP = "turn-up"
    SPACE = "space"
    SUIT = "suit"

    def is_reached_by(self, variant: Variant, choice: Choice) -> bool:
        before, _, after, _ = choice
        if self is Tactic.TURN_UP:
            return choice.turns_up
        if self is Tactic.SUIT:
            takes_suits = variant.description.rule_of(FOUNDATION).at_once > 1
            return takes_suits and variant.cards_left(after) < variant.cards_left(before)
        is_usable = variant.description.rule_of(COLUMN).space is not Space.NOTHING
        was_full, is_full = (all(p[column] for column in variant.columns) for p in (before, after))
        return is_usable and was_full and not is_full


class CannotTell(Exception):
    """The search grew too large, or a card was turned up that might have helped."""


def card_choices(variant: Variant, position: Position) -> list[Choice]:
    """Nothing is dealt, but an endless stock is turned for free."""
    choices = [make(variant, position, move) for move in variant.card_moves(position)]
    return [*choices, *through_the_stock(variant, position)] if turns_freely(variant) else choices


def ways_to(variant: Variant, start: Position, tactic: Tactic, most_moves: int) -> set[Way]:
    known: dict[Hashable, set[Way]] = {}

    def ways(position: Position, moves: int) -> set[Way]:
        if (key := (likeness(variant, position), moves)) not in known:
            if len(known) > MOST_POSITIONS:
                raise CannotTell
            known[key] = set()
            for choice in card_choices(variant, position):
                if tactic.is_reached_by(variant, choice):
                    known[key].add((choice.name,))
                elif moves > 1 and choice.turns_up:
                    raise CannotTell
                elif moves > 1:
                    known[key] |= {(choice.name, *way) for way in ways(choice.after, moves - 1)}
        return known[key]

    return ways(start, most_moves)
