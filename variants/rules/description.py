"""A game's rules as data. The referee, the solver, autoplay and the rules page all read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from variants.cards import KING, RANKS, SUITS, Cards
from variants.language.messages import PileWord
from variants.matching import Face, Match
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.stocks import Stock

NO_FACES: frozenset[Face] = frozenset()


class Lift(Enum):
    """What can be picked up from a pile."""

    NOTHING = auto()
    ONE_CARD = auto()
    RUN = auto()
    ANY_GROUP = auto()  # any face-up card with all that lies on it
    ONE_CARD_OR_ALL = auto()


class Space(Enum):
    """What a pile takes while it has no card to build on."""

    NOTHING = auto()
    ANY_CARD = auto()
    KING = auto()
    TWO = auto()
    BASE_RANK = auto()  # the Ace, unless the deal sets another
    BELOW_BASE = auto()  # the rank that goes home last

    def ranks(self, base: int) -> list[int]:
        single = {Space.KING: [KING], Space.TWO: [2], Space.BASE_RANK: [base]}
        single[Space.BELOW_BASE] = [(base - 2) % KING + 1]
        return list(RANKS) if self is Space.ANY_CARD else single.get(self, [])


class BuildsOn(Enum):
    """The card that a new one has to match."""

    TOP_CARD = auto()
    LEFT_NEIGHBOUR = auto()
    NONE = auto()  # as on a heap of discards
    ANY_COLUMN = auto()  # the top card of whichever will do


class Goal(Enum):
    ALL_HOME = auto()
    COLUMNS_CLEARED = auto()
    ROWS_IN_ORDER = auto()  # each from Two to King in one suit
    ONE_CARD_LEFT = auto()
    ONE_IN_EACH_COLUMN = auto()  # and all the others discarded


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
    refilled_from: str = ""  # the pile whose top card fills this one as soon as it is empty
    takes_from: tuple[str, ...] | None = None  # the only piles whose cards it takes
    closes_up: bool = False  # the covered card is discarded, and later cards move up a place

    # These differ between piles of one kind.
    suit: str | None = None  # of the first card
    covered_by: tuple[str, ...] = ()
    left_neighbour: str = ""
    touches: tuple[str, ...] = ()

    def lifts(self, cards: Cards, size: int) -> bool:
        """Whether these top cards can leave a pile of `size` cards together."""
        if self.lift is Lift.NOTHING:
            return False
        if len(cards) == 1 or self.lift is Lift.ANY_GROUP:
            return True
        if self.lift is Lift.ONE_CARD_OR_ALL:
            return len(cards) == size
        return self.lift is Lift.RUN and self.is_run(cards)

    @property
    def takes_cards(self) -> bool:
        return bool(self.build) or self.space is not Space.NOTHING

    def is_run(self, cards: Cards) -> bool:
        return not self.run or all(map(self.run.allows, cards[1:], cards))

    @cached_property
    def starters(self) -> dict[int, frozenset[Face]]:
        """By base rank, the faces that it takes while it has no card to build on."""
        suits = self.suit or SUITS
        return {b: frozenset((r, s) for r in self.space.ranks(b) for s in suits) for b in RANKS}

    @cached_property
    def followers(self) -> dict[Face, frozenset[Face]]:
        """The faces that it takes, by the face that they would be built on."""
        return self.build.followers if self.build else {}


_NO_PILE = PileRule()


@dataclass(frozen=True, eq=False)
class Description:
    size: int  # cards in play
    piles: Mapping[str, PileRule]
    goal: Goal
    word: PileWord
    stock: Stock | None = None
    pairs: Match | None = None  # the top cards that leave the table together
    pairs_must_touch: bool = False
    row_length: int = 0  # where the columns are places in a grid

    @cached_property
    def by_kind(self) -> dict[str, tuple[str, ...]]:
        kinds = dict.fromkeys((COLUMN, CELL, FOUNDATION, *map(kind_of, self.piles)))
        return {kind: tuple(p for p in self.piles if kind_of(p) == kind) for kind in kinds}

    def rule_of(self, kind: str) -> PileRule:
        """For the first pile of a kind, which speaks for the rest."""
        piles = self.by_kind.get(kind)
        return self.piles[piles[0]] if piles else _NO_PILE

    @cached_property
    def targets(self) -> dict[str, tuple[str, ...]]:
        """All that may stand on the right of a transfer, with the piles that each may mean."""
        open_piles = [pile for pile, rule in self.piles.items() if rule.takes_cards]
        homes = self.by_kind[FOUNDATION]
        targets: dict[str, tuple[str, ...]] = {FOUNDATION: homes}
        if self.names_foundations:
            targets = {home: (home,) for home in homes}
        targets |= {pile: (pile,) for pile in open_piles if kind_of(pile) in (COLUMN, WASTE)}
        targets[CELL] = self.by_kind[CELL]
        return {target: piles for target, piles in targets.items() if piles}

    @cached_property
    def names_foundations(self) -> bool:
        """Whether a move must say which it means, since they are built in different ways."""
        return len({self.piles[home].build for home in self.by_kind[FOUNDATION]}) > 1

    @cached_property
    def sole_target(self) -> str:
        """The one pile on which every card is played, in a game that has no other move."""
        return "" if self.pairs or len(self.targets) != 1 else next(iter(self.targets))

    @cached_property
    def plays_at_a_click(self) -> bool:
        """Whether a card can have but one use: the sole target, or to be thrown away by itself."""
        home = self.rule_of(FOUNDATION)
        takes_single = bool(self.pairs) and home.takes_cards
        return bool(self.sole_target) or takes_single or home.builds_on is BuildsOn.ANY_COLUMN

    @cached_property
    def barred(self) -> dict[str, frozenset[str]]:
        """For each pile, the targets that take no card from it."""
        choosy = {p: r.takes_from for p, r in self.piles.items() if r.takes_from is not None}
        return {
            source: frozenset(pile for pile, sources in choosy.items() if source not in sources)
            for source in self.piles
        }

    @cached_property
    def destinations(self) -> dict[str, tuple[tuple[str, str], ...]]:
        """For each pile, the targets to which its cards may go, with each pile that they mean."""
        return {
            source: tuple(
                (target, pile)
                for target, piles in self.targets.items()
                if target not in (source, kind_of(source), *self.barred[source])
                for pile in piles
            )
            for source in self.piles
        }

    @cached_property
    def turning_piles(self) -> list[str]:
        """Those whose top card turns face up when nothing covers it."""
        plays_stock = self.rule_of(STOCK).lift is not Lift.NOTHING
        kinds = (COLUMN, RESERVE, STOCK) if plays_stock else (COLUMN, RESERVE)
        return [pile for pile in self.piles if kind_of(pile) in kinds]

    @cached_property
    def coverable(self) -> tuple[str, ...]:
        return tuple(pile for pile, rule in self.piles.items() if rule.covered_by)

    @cached_property
    def covers(self) -> frozenset[str]:
        return frozenset(cover for rule in self.piles.values() for cover in rule.covered_by)

    @cached_property
    def stock_only_supplies(self) -> bool:
        """Whether the stock and waste do nothing but offer one card at a time to be built with."""
        plain = PileRule(), PileRule(Lift.ONE_CARD)
        is_plain = (self.piles.get(STOCK), self.piles.get(WASTE)) == plain
        return is_plain and not self.pairs and self.covers.isdisjoint((STOCK, WASTE))

    def is_covered(self, position: Position, pile: str) -> bool:
        covers = self.piles[pile].covered_by
        return bool(covers) and any(map(position.__getitem__, covers))

    def piles_beneath(self, pile: str) -> set[str]:
        """All that a pile helps to cover, however far down."""
        covered = {other for other, rule in self.piles.items() if pile in rule.covered_by}
        return covered.union(*map(self.piles_beneath, covered))

    def wanted(self, position: Position, pile: str) -> frozenset[Face]:
        """The faces that a pile would take now."""
        rule, cards = self.piles[pile], position[pile]
        if rule.holds and len(cards) >= rule.holds:
            return NO_FACES
        if rule.builds_on is BuildsOn.ANY_COLUMN:
            tops = filter(None, map(position.top, self.by_kind[COLUMN]))
            return NO_FACES.union(*(rule.followers[top[:2]] for top in tops))
        if rule.builds_on is BuildsOn.LEFT_NEIGHBOUR and rule.left_neighbour:
            if not (cards := position[rule.left_neighbour]):
                return NO_FACES
        elif not cards or rule.builds_on is BuildsOn.NONE:
            return rule.starters[position.base]
        return rule.followers.get(cards[-1][:2], NO_FACES)

    def takes(self, position: Position, pile: str, cards: Cards) -> bool:
        is_wanted = cards[0][:2] in self.wanted(position, pile)
        return is_wanted and self.takes_so_many(position, pile, cards)

    def takes_so_many(self, position: Position, pile: str, cards: Cards) -> bool:
        rule, count = self.piles[pile], len(cards)
        if rule.at_once:
            return count == rule.at_once and (count == 1 or rule.is_run(cards))
        if rule.holds and len(position[pile]) + count > rule.holds:
            return False
        return count == 1 or not rule.needs_room or count <= self.longest_run(position, pile)

    def longest_run(self, position: Position, target: str) -> int:
        """Each free cell holds a card on the way, and each space that takes any card doubles it."""
        cells = sum(not position[cell] for cell in self.by_kind[CELL])
        spaces = sum(
            not position[pile] and self.piles[pile].space is Space.ANY_CARD
            for pile in self.by_kind[COLUMN]
            if pile != target
        )
        return (cells + 1) << spaces

    def are_a_pair(self, one: str, other: str, first: Face, second: Face) -> bool:
        if self.pairs_must_touch and other not in self.piles[one].touches:
            return False
        return bool(self.pairs and first in self.pairs.followers[second])

    def wanted_at_home(self, position: Position) -> frozenset[Face]:
        return NO_FACES.union(*(self.wanted(position, home) for home in self.by_kind[FOUNDATION]))

    @cached_property
    def builds_up_in_suit(self) -> bool:
        """Whether the foundations take each suit card by card."""
        homes = [self.piles[pile] for pile in self.by_kind[FOUNDATION]]
        return bool(homes) and all(home.suit and home.space is Space.BASE_RANK for home in homes)
