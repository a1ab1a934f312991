"""What one pile gives and takes."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from variants.cards import KING, RANKS, SUITS, Cards
from variants.matching import Face, Match
from variants.position import UNCHOSEN

Order = tuple[int, ...]  # the ranks of a finished pile, from the bottom


class Lift(Enum):
    """What can be picked up from a pile."""

    NOTHING = auto()
    ONE_CARD = auto()
    RUN = auto()
    ANY_GROUP = auto()  # any face-up card with all that lies on it
    ONE_CARD_OR_ALL = auto()
    WHOLE_PILE = auto()  # or its top card, to anywhere but a column
    LAST_CARD = auto()  # only once it is alone. Until then it does not turn up

    @property
    def skips_sizes(self) -> bool:
        """Whether a whole pile may leave although a part of it may not."""
        return self in (Lift.ONE_CARD_OR_ALL, Lift.WHOLE_PILE)


class Space(Enum):
    """What a pile takes while it has no card to build on."""

    NOTHING = auto()
    ANY_CARD = auto()
    KING = auto()
    TWO = auto()
    BASE_RANK = auto()  # the Ace, unless the deal sets another
    BELOW_BASE = auto()  # the rank that goes home last
    OWN_RANK = auto()  # the pile's `first_rank`

    def ranks(self, base: int) -> list[int]:
        if base == UNCHOSEN and self in (Space.BASE_RANK, Space.BELOW_BASE):
            return list(RANKS) if self is Space.BASE_RANK else []
        single = {Space.KING: [KING], Space.TWO: [2], Space.BASE_RANK: [base]}
        single[Space.BELOW_BASE] = [(base - 2) % KING + 1]
        return list(RANKS) if self is Space.ANY_CARD else single.get(self, [])


class BuildsOn(Enum):
    """The card that a new one has to match."""

    TOP_CARD = auto()
    LEFT_NEIGHBOUR = auto()
    NONE = auto()  # as on a heap of discards
    ANY_COLUMN = auto()  # the top card of whichever will do
    RIGHT_START = auto()  # the top card, if the bottom one has the pile's `first_rank`
    ONE_DIRECTION = auto()  # the top card, up or down as the first foundation to hold two went
    RANK_ABOVE = auto()  # the top card, with a rank that the pile `above` holds


class SpacesFrom(Enum):
    """Where the card that fills an empty pile may come from."""

    ANYWHERE = auto()
    WASTE = auto()
    COLUMNS = auto()
    RESERVES_FIRST = auto()  # anywhere, but the waste only once every reserve is empty
    RESERVES_AT_ONCE = auto()  # while a reserve has a card, no other move can be made


@dataclass(frozen=True)
class PileRule:
    """What one pile gives and takes. By default, nothing."""

    lift: Lift = Lift.NOTHING
    run: Match | None = None  # how cards must lie to leave, or arrive, together
    build: Match | None = None
    builds_on: BuildsOn = BuildsOn.TOP_CARD
    space: Space = Space.NOTHING
    at_once: int = 0  # how many cards must arrive together, or 0 for any number
    holds: int = 0  # at most, or 0 for any number
    needs_room: bool = False  # a run arrives only if it could have come card by card
    refilled_from: tuple[str, ...] = ()  # as soon as it is empty, by the first that has a card
    takes_from: tuple[str, ...] | None = None  # the only piles whose cards it takes
    closes_up: bool = False  # the covered card is discarded, and later cards move up a place
    gives_to: tuple[str, ...] | None = None  # the only targets to which its cards go
    spaces_from: SpacesFrom = SpacesFrom.ANYWHERE
    space_takes_one: bool = False  # card, and never a run
    needs_empty_stock: bool = False  # to take any card
    rests_after_crossing: bool = False  # no two cards running may come from other foundations

    # These differ between piles of one kind.
    suit: str | None = None  # of the first card
    first_rank: int = 0
    above: str = ""
    covered_by: tuple[str, ...] = ()
    left_neighbour: str = ""
    touches: tuple[str, ...] = ()

    def lifts(self, cards: Cards, size: int) -> bool:
        """Whether these top cards can leave a pile of `size` cards together."""
        if self.lift is Lift.NOTHING:
            return False
        if self.lift is Lift.LAST_CARD:
            return size == 1
        if len(cards) == 1 or self.lift is Lift.ANY_GROUP:
            return True
        if self.lift.skips_sizes:
            return len(cards) == size
        return self.lift is Lift.RUN and self.is_run(cards)

    @property
    def takes_cards(self) -> bool:
        return bool(self.build) or self.space is not Space.NOTHING

    @property
    def is_choosy(self) -> bool:
        """Whether it may refuse a card that fits, for where it comes from or when."""
        waits = self.needs_empty_stock or self.rests_after_crossing
        return waits or self.space_takes_one or self.spaces_from is not SpacesFrom.ANYWHERE

    @property
    def makes_room(self) -> bool:
        """Whether, while it is empty, any card of a column could be put down on it."""
        is_open = self.spaces_from not in (SpacesFrom.WASTE, SpacesFrom.RESERVES_AT_ONCE)
        return is_open and self.space is Space.ANY_CARD

    @property
    def is_a_pocket(self) -> bool:
        """For a reserve: whether it is there to hold cards from the columns."""
        return self.spaces_from is SpacesFrom.COLUMNS

    def is_started_rightly(self, cards: Cards) -> bool:
        return bool(cards) and cards[0].rank == self.first_rank

    def first_ranks(self, base: int) -> list[int]:
        """Those that it takes while it has no card to build on."""
        return [self.first_rank] if self.space is Space.OWN_RANK else self.space.ranks(base)

    def order(self, base: int) -> Order:
        """Of a pile in which each card has one rank to follow it."""
        ranks = self.first_ranks(base)[:1]
        while ranks and self.build and len(ranks) < (self.holds or KING):
            if not (following := self.build.ranks_on(ranks[-1])):
                break
            ranks.append(following[0])
        return tuple(ranks)

    def is_run(self, cards: Cards) -> bool:
        return not self.run or all(map(self.run.allows, cards[1:], cards))

    @cached_property
    def starters(self) -> dict[int, frozenset[Face]]:
        """By base rank, the faces that it takes while it has no card to build on."""
        suits, bases = self.suit or SUITS, (UNCHOSEN, *RANKS)
        return {b: frozenset((r, s) for r in self.first_ranks(b) for s in suits) for b in bases}

    @cached_property
    def followers(self) -> dict[Face, frozenset[Face]]:
        """The faces that it takes, by the face that they would be built on."""
        return self.build.followers if self.build else {}
