"""Where every card lies."""

from collections.abc import ItemsView, Iterator, Mapping
from functools import lru_cache
from typing import Any

from variants.cards import ACE, Card, Cards

# A pile's name is its kind, then a number where a game can have several: "t3", "f1", "s".
COLUMN, CELL, RESERVE, FOUNDATION, STOCK, WASTE = "t", "c", "r", "f", "s", "w"
FIRST_IN_A_ROW = 2  # the rank, where places lie in rows
UNCHOSEN = 0  # in place of a base rank that the player has yet to choose

# What a position can have used up, as bits.
MERCI = 1  # for the rest of the game
CROSSING = 2  # a move between foundations, until their centre has had a card from elsewhere


def kind_of(pile: str) -> str:
    return pile[0]


class Position(Mapping[str, Cards]):
    """An immutable, hashable mapping from each pile's name to its cards, bottom card first."""

    __slots__ = ("_facts", "_piles")

    def __init__(
        self,
        piles: Mapping[str, Cards],
        redeals: int = 0,
        base: int = ACE,
        shuffle: int = 0,
        used: int = 0,
    ) -> None:
        self._piles = {**piles}
        self._facts = redeals, base, shuffle, used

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
        return self._facts == other._facts and self._piles == other._piles

    def __hash__(self) -> int:
        return hash((frozenset(self._piles.items()), self._facts))

    def __repr__(self) -> str:
        return f"Position({self.describe()})"

    @property
    def redeals(self) -> int:
        """How often the cards have been redealt or the waste turned over, where that is limited."""
        return self._facts[0]

    @property
    def base(self) -> int:
        """The rank with which the foundations start, or UNCHOSEN."""
        return self._facts[1]

    @property
    def shuffle(self) -> int:
        """The shuffler's state, in games that shuffle again."""
        return self._facts[2]

    @property
    def used(self) -> int:
        """MERCI and CROSSING, where they cannot be had now."""
        return self._facts[3]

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

    def with_piles(
        self, changed: Mapping[str, Cards], *, redeal: bool = False, shuffle: int | None = None
    ) -> "Position":
        shuffle = self.shuffle if shuffle is None else shuffle
        piles = {**self._piles, **changed}
        return Position(piles, self.redeals + redeal, self.base, shuffle, self.used)

    def with_base(self, base: int) -> "Position":
        return Position(self._piles, self.redeals, base, self.shuffle, self.used)

    def with_used(self, used: int) -> "Position":
        return Position(self._piles, self.redeals, self.base, self.shuffle, used)

    def moved(self, source: str, target: str, count: int = 1) -> "Position":
        cards = self._piles[source]
        after = Position(self._piles, *self._facts)  # a copy that nobody else has seen yet
        after._piles[source] = cards[:-count]
        after._piles[target] += cards[-count:]
        return after

    def describe(self) -> dict[str, str]:
        return {pile: " ".join(map(str, cards)) for pile, cards in self._piles.items()}

    def to_json(self) -> dict[str, Any]:
        """The stored form. Piles are a list because databases may reorder an object's keys."""
        piles = [_written(pile, cards) for pile, cards in self._piles.items()]
        stored = {"piles": piles, "redeals": self.redeals} | (
            {"used": self.used} if self.used else {}
        )
        is_plain = (self.base, self.shuffle) == (ACE, 0)
        return stored if is_plain else stored | {"base": self.base, "shuffle": self.shuffle}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Position":
        piles, base = dict(map(_read, stored["piles"])), stored.get("base", ACE)
        return cls(piles, stored["redeals"], base, stored.get("shuffle", 0), stored.get("used", 0))


# Most piles are the same from one move to the next.
@lru_cache(maxsize=8192)
def _written(pile: str, cards: Cards) -> str:
    return " ".join([pile, *(f"{card}:{card.id}" for card in cards)])


@lru_cache(maxsize=8192)
def _read(text: str) -> tuple[str, Cards]:
    pile, *cards = text.split()
    return pile, tuple(map(_read_card, cards))


# A pile that has changed is new, but its cards are not.
@lru_cache(maxsize=2 * 52 * 104)  # each face, up or down, with each id
def _read_card(text: str) -> Card:
    return Card.parse(text[:2], int(text[3:]))


def rows_of(position: Position, length: int) -> list[list[str]]:
    places = [pile for pile in position if kind_of(pile) == COLUMN]
    return [places[start : start + length] for start in range(0, len(places), length)]


def settled_in(position: Position, row: list[str]) -> list[Card]:
    """The Two that starts a row, and the cards that follow it in suit without a break."""
    settled: list[Card] = []
    for rank, place in enumerate(row, FIRST_IN_A_ROW):
        card = position.top(place)
        if not card or card.rank != rank or (settled and card.suit != settled[0].suit):
            break
        settled.append(card)
    return settled


def settled_cards(position: Position, length: int) -> list[Card]:
    return [card for row in rows_of(position, length) for card in settled_in(position, row)]


def closed_up(position: Position) -> Position:
    """With the cards in their order, and any empty places last."""
    places = [pile for pile in position if kind_of(pile) == COLUMN]
    cards = sorted(map(position.__getitem__, places), key=len, reverse=True)
    return position.with_piles(dict(zip(places, cards, strict=True)))
