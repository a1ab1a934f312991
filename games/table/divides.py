"""Where columns lie in two rows, how much of the height each row needs. Also in paint.js."""

from math import ceil
from typing import NamedTuple

from games.table.stylesheet import spreads
from variants.caching import cache_by_variant
from variants.cards import Cards
from variants.layouts import Fan
from variants.position import Position
from variants.rules.variant import Variant

# A divide stays put until a column needs more steps than this, since moving it restyles the cards.
RESERVED_STEPS = 5
FACE_DOWN_IN_A_STEP = 4


class Divide(NamedTuple):
    """The steps from card to card that need room above it and below it."""

    upper: int = RESERVED_STEPS
    lower: int = RESERVED_STEPS

    @property
    def attributes(self) -> str:
        return f' data-upper="{self.upper}" data-lower="{self.lower}"'


@cache_by_variant
def pairs(variant: Variant) -> dict[str, str]:
    """Where each lower column lies squarely under one other, the two have a divide of their own.

    For each column, the upper one of its pair. It is empty if the whole rows share one divide.
    """
    found = []
    for layout in variant.layouts():
        upper, lower = layout.piles_that_fan(Fan.UPPER), layout.piles_that_fan(Fan.LOWER)
        if not lower.keys() <= upper.keys():
            return {}
        if lower:
            found.append({pile: upper[x] for x, pile in (*upper.items(), *lower.items())})
    return found[0] if found and all(each == found[0] for each in found) else {}


def divides(variant: Variant, position: Position) -> dict[str, Divide]:
    """By the upper column of each pair, or under "" for whole rows."""
    longest: dict[str, list[int]] = {}
    paired = pairs(variant)
    for pile, row in spreads(variant).items():
        if row != "whole":
            steps, at = longest.setdefault(paired.get(pile, ""), [0, 0]), row == "lower"
            steps[at] = max(steps[at], _steps(position[pile]))
    return {
        pair: Divide(*steps) if max(steps) > RESERVED_STEPS else Divide()
        for pair, steps in longest.items()
    }


def face_down_beneath(cards: Cards) -> int:
    """Those that can lie close together. One on a face-up card must leave that to be read."""
    return next((depth for depth, card in enumerate(cards) if card.face_up), len(cards))


def _steps(cards: Cards) -> int:
    down = face_down_beneath(cards)
    return max(len(cards) - 1 - down, 0) + ceil(down / FACE_DOWN_IN_A_STEP)
