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

    def suits_on(self, target_card: str) -> list[str]:
        if self in (Build.OTHER_COLOUR, Build.SAME_COLOUR):
            is_red = (target_card in RED_SUITS) == (self is Build.SAME_COLOUR)
            return [suit for suit in SUITS if (suit in RED_SUITS) == is_red]
        return list(SUITS) if self is Build.ANY_SUIT else [target_card]

    def allows(self, card: Card, target_card: Card) -> bool:
        """When building down."""
        return card[:2] in Match(DOWN, self).followers_of(target_card.rank, target_card.suit)


@dataclass(frozen=True)
class Match:
    """The cards that go with another card, their target card."""

    steps: tuple[int, ...] = ()  # the card's rank less the target card's
    suits: Build = Build.ANY_SUIT
    wraps: bool = False  # whether King and Ace are neighbours
    total: int = 0  # in place of steps: what the two ranks add up to
    exceptions: tuple[tuple[int, tuple[int, ...]], ...] = ()  # target cards that take other ranks
    or_same_suit: bool = False  # whether any card of the target card's suit goes with it too

    @cached_property
    def followers(self) -> dict[Face, frozenset[Face]]:
        """By target card, the faces that go with it."""
        return {(rank, suit): self.followers_of(rank, suit) for rank in RANKS for suit in SUITS}

    def allows(self, card: Card, target_card: Card) -> bool:
        return card[:2] in self.followers[target_card[:2]]

    def ranks_on(self, target_card: int) -> tuple[int, ...]:
        ranks = (
            [self.total - target_card]
            if self.total
            else [target_card + step for step in self.steps]
        )
        if self.wraps and target_card in RANKS:
            ranks = [(rank - 1) % KING + 1 for rank in ranks]
        return dict(self.exceptions).get(
            target_card, tuple(rank for rank in ranks if rank in RANKS)
        )

    def target_ranks(self, rank: int) -> tuple[int, ...]:
        return tuple(target_card for target_card in RANKS if rank in self.ranks_on(target_card))

    def followers_of(self, rank: int, suit: str) -> frozenset[Face]:
        by_rank = frozenset((r, s) for r in self.ranks_on(rank) for s in self.suits.suits_on(suit))
        return by_rank | {(r, suit) for r in RANKS if self.or_same_suit}
