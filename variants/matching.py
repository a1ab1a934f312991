"""Which card goes with which."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from variants.cards import ACE, KING, RANKS, RED_SUITS, SUITS, Card

Face = tuple[int, str]  # a rank and a suit, as card[:2]

DOWN, UP, EITHER_WAY, EQUAL = (-1,), (1,), (-1, 1), (0,)


class Build(Enum):
    """How the suit of a card must relate to that of the card it goes on."""

    ANY_SUIT = "any suit"
    OTHER_COLOUR = "alternating colours"
    SAME_COLOUR = "one colour"
    SAME_SUIT = "one suit"
    OTHER_SUIT = "any other suit"

    def suits_on(self, onto: str) -> list[str]:
        if self in (Build.OTHER_COLOUR, Build.SAME_COLOUR):
            is_red = (onto in RED_SUITS) == (self is Build.SAME_COLOUR)
            return [suit for suit in SUITS if (suit in RED_SUITS) == is_red]
        if self is Build.OTHER_SUIT:
            return [suit for suit in SUITS if suit != onto]
        return list(SUITS) if self is Build.ANY_SUIT else [onto]


@dataclass(frozen=True)
class Match:
    """Which cards go on, or pair with, another card."""

    steps: tuple[int, ...] = ()  # the card's rank less that of the other
    suits: Build = Build.ANY_SUIT
    wraps: bool = False  # whether King and Ace are neighbours
    total: int = 0  # in place of steps: what the two ranks add up to
    exceptions: tuple[tuple[int, tuple[int, ...]], ...] = ()  # a rank, and those that go on it
    or_same_suit: bool = False  # whether any two cards of one suit go together too

    @cached_property
    def followers(self) -> dict[Face, frozenset[Face]]:
        """For each face, those that go with it."""
        return {(rank, suit): self._followers_of(rank, suit) for rank in RANKS for suit in SUITS}

    def allows(self, card: Card, onto: Card) -> bool:
        return card[:2] in self.followers[onto[:2]]

    def ranks_on(self, onto: int) -> tuple[int, ...]:
        ranks = [self.total - onto] if self.total else [onto + step for step in self.steps]
        if self.wraps and onto in RANKS:
            ranks = [(rank - 1) % KING + 1 for rank in ranks]
        return dict(self.exceptions).get(onto, tuple(rank for rank in ranks if rank in RANKS))

    def target_ranks(self, rank: int) -> tuple[int, ...]:
        return tuple(onto for onto in RANKS if rank in self.ranks_on(onto))

    def _followers_of(self, rank: int, suit: str) -> frozenset[Face]:
        by_rank = frozenset((r, s) for r in self.ranks_on(rank) for s in self.suits.suits_on(suit))
        return by_rank | {(r, suit) for r in RANKS if self.or_same_suit}


@dataclass(frozen=True)
class Ranks:
    """What a foundation holds: from one rank to another, past King and Ace if need be."""

    first: int = ACE
    last: int = KING
    down: bool = False
    times: int = 1  # over again, from the first

    @property
    def in_order(self) -> list[int]:
        step = -1 if self.down else 1
        count = (self.last - self.first) * step % KING + 1
        return [(self.first + n * step - 1) % KING + 1 for n in range(count)] * self.times

    def match(self, suits: Build) -> Match:
        match = Match(DOWN if self.down else UP, suits, wraps=True)
        if self.times == 1 or match.ranks_on(self.last) == (self.first,):
            return match
        return replace(match, exceptions=((self.last, (self.first,)),))


class Crossing(Enum):
    """Whether a card may go from a foundation to one that is built in the other direction."""

    NEVER = auto()
    BOTH_WAYS = auto()
    TO_THE_CENTRE = auto()  # which is the first, and never twice running
