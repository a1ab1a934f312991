"""Which card goes with which."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from variants.cards import KING, RANKS, RED_SUITS, SUITS, Card

Face = tuple[int, str]  # a rank and a suit, as card[:2]

DOWN, UP, EITHER_WAY, EQUAL = (-1,), (1,), (-1, 1), (0,)


class Build(Enum):
    """How the suit of a card must relate to that of the card it goes on."""

    ANY_SUIT = "any suit"
    OTHER_COLOUR = "alternating colours"
    SAME_COLOUR = "one colour"
    SAME_SUIT = "one suit"

    def suits_on(self, host: str) -> list[str]:
        if self in (Build.OTHER_COLOUR, Build.SAME_COLOUR):
            is_red = (host in RED_SUITS) == (self is Build.SAME_COLOUR)
            return [suit for suit in SUITS if (suit in RED_SUITS) == is_red]
        return list(SUITS) if self is Build.ANY_SUIT else [host]

    def allows(self, card: Card, host: Card) -> bool:
        """When building down."""
        return card[:2] in Match(DOWN, self).guests_of(host.rank, host.suit)


@dataclass(frozen=True)
class Match:
    """The cards that go with another card, their host."""

    steps: tuple[int, ...] = ()  # the card's rank less the host's
    suits: Build = Build.ANY_SUIT
    wraps: bool = False  # whether King and Ace are neighbours
    total: int = 0  # in place of steps: what the two ranks add up to
    exceptions: tuple[tuple[int, tuple[int, ...]], ...] = ()  # hosts that take other ranks
    or_same_suit: bool = False  # whether any card of the host's suit goes with it too

    @cached_property
    def guests(self) -> dict[Face, frozenset[Face]]:
        """By host, the faces that go with it."""
        return {(rank, suit): self.guests_of(rank, suit) for rank in RANKS for suit in SUITS}

    def allows(self, card: Card, host: Card) -> bool:
        return card[:2] in self.guests[host[:2]]

    def ranks_on(self, host: int) -> tuple[int, ...]:
        ranks = [self.total - host] if self.total else [host + step for step in self.steps]
        if self.wraps and host in RANKS:
            ranks = [(rank - 1) % KING + 1 for rank in ranks]
        return dict(self.exceptions).get(host, tuple(rank for rank in ranks if rank in RANKS))

    def host_ranks(self, rank: int) -> tuple[int, ...]:
        return tuple(host for host in RANKS if rank in self.ranks_on(host))

    def guests_of(self, rank: int, suit: str) -> frozenset[Face]:
        by_rank = frozenset((r, s) for r in self.ranks_on(rank) for s in self.suits.suits_on(suit))
        return by_rank | {(r, suit) for r in RANKS if self.or_same_suit}
