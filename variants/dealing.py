"""The shuffle, and the vocabulary in which a game lays out its cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from variants.cards import ACE, KING, RANKS, SUITS, Card, Cards
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position

LAST_DEAL = 2**31 - 1
MULTIPLIER, INCREMENT = 214013, 2531011
ONE_DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def suit_by_suit(suits: str) -> Cards:
    """An unshuffled pack of one block, Ace to King, for each suit named."""
    return tuple(Card(rank, suit) for suit in suits for rank in RANKS)


TWO_DECKS = suit_by_suit("CSHD" * 2)


@dataclass
class Shuffler:
    """The generator of Microsoft's FreeCell. A redeal goes on from the state that the deal left."""

    state: int

    @classmethod
    def for_deal(cls, number: int) -> "Shuffler":
        if not 1 <= number <= LAST_DEAL:
            raise ValueError(f"Deals are numbered from 1 to {LAST_DEAL:,}")
        return cls(number)

    def below(self, limit: int) -> int:
        self.state = (self.state * MULTIPLIER + INCREMENT) % 2**31
        return (self.state >> 16) % limit

    def dealing_order(self, pack: Cards) -> Cards:
        cards = list(pack)
        for last in range(len(cards) - 1, 0, -1):
            chosen = self.below(last + 1)
            cards[last], cards[chosen] = cards[chosen], cards[last]
        return tuple(reversed(cards))


@dataclass(frozen=True)
class Deal:
    """Cards as dealt. The stock is in dealing order; a game without stock or waste leaves None."""

    columns: Iterable[Cards]
    foundations: Cards = ()  # by suit, or one each where they have none
    cells: Sequence[Card | None] = ()
    stock: Cards | None = None
    waste: Cards | None = None
    reserves: Sequence[Cards] = ()
    base: int = ACE  # the rank with which every foundation starts
    kings_sink: bool = False  # to the bottom of their columns
    foundation_piles: Sequence[Cards] = ()  # in place of `foundations`: each one's own, from f1

    def position(self, foundation_suits: Sequence[str | None], cells: int) -> Position:
        columns = map(sink_kings, self.columns) if self.kings_sink else self.columns
        piles = {f"{COLUMN}{n}": cards for n, cards in enumerate(columns, 1)}
        for n in range(cells):
            piles[f"{CELL}{n + 1}"] = tuple(card for card in self.cells[n : n + 1] if card)
        piles |= {f"{RESERVE}{n}": cards for n, cards in enumerate(self.reserves, 1)}
        left = self.foundations
        for n, suit in enumerate(foundation_suits, 1):
            by_rank = {card.rank: card for card in left if card.suit == suit}  # twins part
            piles[f"{FOUNDATION}{n}"] = home = (*by_rank.values(),) if suit else left[:1]
            left = without(left, home)
        piles |= {f"{FOUNDATION}{n}": cards for n, cards in enumerate(self.foundation_piles, 1)}
        if self.stock is not None:
            piles[STOCK] = face_down(self.stock[::-1])
        if self.waste is not None:
            piles[WASTE] = self.waste
        return Position(piles, base=self.base)


def renumbered(position: Position) -> Position:
    """With ids from 0 and none missing, for a deal that leaves some cards out."""
    ids = count()
    piles = {p: tuple(c._replace(id=next(ids)) for c in cards) for p, cards in position.items()}
    return position.with_piles(piles)


def sink_kings(column: Cards) -> Cards:
    """Each King changes places with the lowest card beneath it that is not a King."""
    cards, sunk = list(column), 0
    for depth, card in enumerate(column):
        if card.rank == KING:
            cards[sunk], cards[depth] = cards[depth], cards[sunk]
            sunk += 1
    return tuple(cards)


def in_rounds(cards: Cards, *, columns: int) -> list[Cards]:
    """One card to each column, left to right, until the cards run out."""
    return [cards[column::columns] for column in range(columns)]


def in_order(cards: Cards, *rounds: Iterable[int]) -> list[Cards]:
    """One card to each column that the rounds name, counting columns from 1."""
    order = [column for one_round in rounds for column in one_round]
    return [
        tuple(card for card, to in zip(cards, order, strict=True) if to == column)
        for column in range(1, max(order, default=0) + 1)
    ]


def staircase(cards: Cards, *, columns: int, from_right: bool = False) -> list[Cards]:
    """One card in the first column, two in the second and so on. The top cards are dealt last."""
    rounds = (range(first, columns + 1) for first in (*range(2, columns + 1), 1))
    return in_order(cards, *(one[:: -1 if from_right else 1] for one in rounds))


def without(cards: Cards, taken: Cards) -> Cards:
    return tuple(card for card in cards if card not in taken)


def one_each(cards: Cards) -> list[Cards]:
    return [(card,) for card in cards]


def take_out(cards: Cards, rank: int) -> tuple[Cards, Cards]:
    """The cards of one rank, and the others."""
    return tuple(c for c in cards if c.rank == rank), tuple(c for c in cards if c.rank != rank)


def named(codes: str) -> Cards:
    """The cards "AC KH"."""
    return tuple(map(Card.parse, codes.split()))


def pick_out(cards: Cards, faces: Cards) -> tuple[Cards, Cards]:
    """The first card with each of these faces, in their order, and the others."""
    left = list(cards)
    picked = [left.pop([card[:2] for card in left].index(face[:2])) for face in faces]
    return tuple(picked), tuple(left)


def face_down(cards: Cards) -> Cards:
    return tuple(card.turned(up=False) for card in cards)


def face_up(cards: Cards) -> Cards:
    return tuple(card.turned(up=True) for card in cards)
