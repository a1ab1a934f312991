"""Which cards cover which, in games whose cards move only to leave the table."""

from typing import NamedTuple

from variants.base import Variant
from variants.cards import Cards
from variants.position import Position


class Spot(NamedTuple):
    """A card of the tableau. Sets of spots are bit masks."""

    pile: str
    rank: int
    bit: int
    covers: int


class Tableau:
    """The spots in pile order, and those that are free when a given set is left."""

    def __init__(self, rules: Variant, position: Position) -> None:
        def bits(cards: Cards) -> int:
            return sum(1 << card.id for card in cards)

        self.spots = []
        for pile in rules.columns:
            cards = position[pile]
            over_pile = sum(bits(position[cover]) for cover in rules.covered_by.get(pile, ()))
            for above, card in enumerate(cards, 1):
                covers = over_pile | bits(cards[above:])
                self.spots.append(Spot(pile, card.rank, 1 << card.id, covers))
        self.full = sum(spot.bit for spot in self.spots)
        self._free: dict[int, list[Spot]] = {}

    def free(self, left: int) -> list[Spot]:
        if left not in self._free:
            self._free[left] = [s for s in self.spots if left & s.bit and not left & s.covers]
        return self._free[left]
