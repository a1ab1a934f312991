"""Where every card lies."""

from collections.abc import ItemsView, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from variants.cards import Card, Cards

# A pile's name is its kind, then a number where a game can have several: "t3", "f1", "s".
COLUMN, CELL, FOUNDATION, STOCK, WASTE = "t", "c", "f", "s", "w"


def kind_of(pile: str) -> str:
    return pile[0]


class Position(Mapping[str, Cards]):
    """An immutable, hashable mapping from each pile's name to its cards, bottom card first."""

    __slots__ = ("_piles", "_redeals")

    def __init__(self, piles: Mapping[str, Cards], redeals: int = 0) -> None:
        self._piles = {**piles}
        self._redeals = redeals

    def __getitem__(self, pile: str) -> Cards:
        return self._piles[pile]

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    # Mapping's own versions of these two are several times slower.
    def __contains__(self, pile: object) -> bool:
        return pile in self._piles

    def items(self) -> ItemsView[str, Cards]:
        return self._piles.items()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._redeals == other._redeals and self._piles == other._piles

    def __hash__(self) -> int:
        return hash((frozenset(self._piles.items()), self._redeals))

    def __repr__(self) -> str:
        return f"Position({self.describe()})"

    @property
    def redeals(self) -> int:
        """How often the waste has been turned over, in games that limit it."""
        return self._redeals

    def top(self, pile: str) -> Card | None:
        cards = self._piles[pile]
        return cards[-1] if cards else None

    def locate(self, card_id: int) -> tuple[str, int]:
        """The card's pile, and how many cards a hand that lifts it would hold."""
        for pile, cards in self._piles.items():
            for depth, card in enumerate(cards):
                if card.id == card_id:
                    return pile, len(cards) - depth
        raise KeyError(card_id)

    def with_piles(self, changed: Mapping[str, Cards], *, redeal: bool = False) -> "Position":
        return Position({**self._piles, **changed}, self._redeals + redeal)

    def moved(self, source: str, target: str, count: int = 1) -> "Position":
        cards = self._piles[source]
        after = Position(self._piles, self._redeals)  # a copy that nobody else has seen yet
        after._piles[source] = cards[:-count]
        after._piles[target] += cards[-count:]
        return after

    def describe(self) -> dict[str, str]:
        return {pile: " ".join(map(str, cards)) for pile, cards in self._piles.items()}

    def to_json(self) -> dict[str, Any]:
        """The stored form. Piles are a list because databases may reorder an object's keys."""
        piles = [_written(pile, cards) for pile, cards in self._piles.items()]
        return {"piles": piles, "redeals": self._redeals}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Position":
        return cls(dict(map(_read, stored["piles"])), stored["redeals"])


# Most piles are the same from one move to the next.
@lru_cache(maxsize=8192)
def _written(pile: str, cards: Cards) -> str:
    return " ".join([pile, *map(_written_card, cards)])


@lru_cache(maxsize=8192)
def _read(text: str) -> tuple[str, Cards]:
    pile, *cards = text.split()
    return pile, tuple(map(_read_card, cards))


@cache
def _written_card(card: Card) -> str:
    return f"{card}:{card.id}"


@cache
def _read_card(text: str) -> Card:
    return Card.parse(text[:2], int(text[3:]))
