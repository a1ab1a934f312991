"""A game's rules as data. The referee, the solver, autoplay and the rules page all read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from variants.cards import KING, Cards
from variants.language.messages import PileWord
from variants.matching import UP, Build, Face, Match
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.piles import BuildsOn, Lift, PileRule, Space, SpacesFrom
from variants.stocks import Stock

__all__ = ["NO_FACES", "BuildsOn", "Description", "Goal", "Lift", "PileRule", "Space", "SpacesFrom"]

NO_FACES: frozenset[Face] = frozenset()


class Goal(Enum):
    ALL_HOME = auto()
    COLUMNS_CLEARED = auto()
    ROWS_IN_ORDER = auto()  # each from Two to King in one suit
    ONE_CARD_LEFT = auto()
    ONE_IN_EACH_COLUMN = auto()  # and all the others discarded
    PILES_IN_ORDER = auto()  # every card is home, or in a column that starts with its own rank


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
    chooses_base: bool = False  # the first card to go home sets the base rank
    opens_from_reserve: bool = False  # and it must be a reserve's, as the game's first move
    merci: bool = False  # once, after the last redeal, a buried card may come to the top
    stock_face_up: bool = False  # and all its cards can be seen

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
        targets |= {pile: (pile,) for pile in open_piles if kind_of(pile) not in (CELL, FOUNDATION)}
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

    @property
    def jumps_forward(self) -> bool:
        """Whether a card of a line that closes up may go on a later one."""
        last = self.piles[self.by_kind[COLUMN][-1]]
        return last.closes_up and bool(last.takes_from)

    @cached_property
    def barred(self) -> dict[str, frozenset[str]]:
        """For each pile, the targets that take no card from it."""
        choosy = {p: r.takes_from for p, r in self.piles.items() if r.takes_from is not None}
        barred = {}
        for source, rule in self.piles.items():
            unwilling = frozenset(p for p, sources in choosy.items() if source not in sources)
            if rule.gives_to is not None:
                unwilling |= self.targets.keys() - rule.gives_to
            barred[source] = unwilling
        return barred

    @cached_property
    def has_conditions(self) -> bool:
        """Whether a move may be refused although its cards can be lifted, and fit."""
        rules = self.piles.values()
        is_choosy = any(rule.is_choosy or rule.lift is Lift.WHOLE_PILE for rule in rules)
        return is_choosy or self.opens_from_reserve or self.refills_by_choice

    @property
    def refills_by_choice(self) -> bool:
        return bool(self.stock and self.stock.refills_by_choice)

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

    def refill_source(self, position: Position, pile: str) -> str | None:
        """The pile whose top card would fill this one, were it emptied."""
        return next(filter(position.__getitem__, self.piles[pile].refilled_from), None)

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
        named = self.covers.union(*(rule.refilled_from for rule in self.piles.values()))
        named |= {STOCK} if self.refills_by_choice else set()
        waits = any(rule.needs_empty_stock for rule in self.piles.values())
        return is_plain and not (self.pairs or waits) and named.isdisjoint((STOCK, WASTE))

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
        faces = rule.followers.get(cards[-1][:2], NO_FACES)
        if rule.builds_on is BuildsOn.RIGHT_START:
            return faces if rule.is_started_rightly(cards) else NO_FACES
        if rule.builds_on is BuildsOn.ONE_DIRECTION and (step := self.direction(position)):
            return _of_ranks(faces, {(cards[-1].rank + step - 1) % KING + 1})
        if rule.builds_on is BuildsOn.RANK_ABOVE and rule.above:
            return _of_ranks(faces, {card.rank for card in position[rule.above]})
        return faces

    def direction(self, position: Position) -> int:
        """Where the player chooses it: 1 if the foundations go up, -1 if down, 0 until then."""
        for home in self.by_kind[FOUNDATION]:
            if len(cards := position[home]) > 1:
                return 1 if (cards[1].rank - cards[0].rank) % KING == 1 else -1
        return 0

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
            not position[pile] and self.piles[pile].makes_room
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
        """Whether the foundations take each suit card by card, once up from the base rank."""
        homes = [self.piles[pile] for pile in self.by_kind[FOUNDATION]]
        return bool(homes) and all(
            home.suit
            and home.space is Space.BASE_RANK
            and home.build
            and (home.build.steps, home.build.suits) == (UP, Build.SAME_SUIT)
            for home in homes
        )


def _of_ranks(faces: frozenset[Face], ranks: set[int]) -> frozenset[Face]:
    return frozenset(face for face in faces if face[0] in ranks)
