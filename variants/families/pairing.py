"""Cards leave the table two at a time."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations

from variants.about import About, Family, Skill
from variants.base import Variant
from variants.cards import KING, Card, Cards, a_rank
from variants.dealing import Deal, one_each
from variants.layouts import Fan, Layouts, beside_stock, grid, heaps, over_stock
from variants.moves import Move, Pair, Transfer
from variants.position import FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.stocks import CloseUp, Draw


class PairingGame(Variant):
    foundation_suits = (None,)
    column_word = "place"
    one_card_places = True

    @abstractmethod
    def match_objection(self, one: str, other: str, first: Card, second: Card) -> str | None:
        """Why the free cards on two piles are no pair."""

    def lift_objection(self, pile: str, cards: Cards) -> str | None:
        if kind_of(pile) == FOUNDATION:
            return "Those cards are out of the game"
        return "Only the top card can be played" if len(cards) > 1 else None

    def landing_objection(self, position: Position, cards: Cards, target: str) -> str | None:
        return "Cards leave in pairs"

    def pair_objection(self, position: Position, move: Pair) -> str | None:
        for pile in (move.first, move.second):
            if reason := self.pick_up_objection(position, pile):
                return reason
        if move.first == move.second:
            return "A pair needs two cards"
        if move != (written := self._pair(move.first, move.second)):
            return f"That pair is written {written}"
        cards = position[move.first][-1], position[move.second][-1]
        return self.match_objection(move.first, move.second, *cards)

    def moves_of(self, position: Position, liftable: Iterable[tuple[str, Cards]]) -> Iterator[Move]:
        free = sorted(liftable, key=lambda lifted: _notation_order(lifted[0]))
        yield from super().moves_of(position, free)
        for (one, (first,)), (other, (second,)) in combinations(free, 2):
            if not self.match_objection(one, other, first, second):
                yield Pair(one, other)

    @cached_property
    def targets(self) -> tuple[str, ...]:
        return (FOUNDATION,)

    def aim(self, position: Position, source: str, count: int, pile: str) -> Move:
        if kind_of(pile) == FOUNDATION or count > 1:
            return Transfer(source, FOUNDATION, count)
        return self._pair(source, pile)

    def _pair(self, one: str, other: str) -> Pair:
        return Pair(*sorted((one, other), key=_notation_order))


def _notation_order(pile: str) -> tuple[bool, bool, int, str]:
    """Places in numeric order, then the waste, then the stock."""
    return pile == STOCK, pile == WASTE, len(pile), pile


class Pyramid(PairingGame):
    slug = "pyramid"
    about = About(
        "Pyramid",
        Family.QUICK,
        "Take the pyramid apart in pairs that add up to 13.",
        minutes=4,
        skill=Skill.BALANCED,
    )
    stock = Draw(passes=3)
    covered_by = {
        f"t{place}": (f"t{place + row}", f"t{place + row + 1}")
        for place, row in enumerate((row for row in range(1, 7) for _ in range(row)), 1)
    }

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:28]), stock=pack[28:], waste=())

    def match_objection(self, one: str, other: str, first: Card, second: Card) -> str | None:
        total = first.rank + second.rank
        return None if total == KING else f"Those two add up to {total}, not 13"

    def landing_objection(self, position: Position, cards: Cards, target: str) -> str | None:
        card = cards[0]
        return None if card.rank == KING else f"The {card.name} needs {a_rank(KING - card.rank)}"

    def single_click(self, position: Position, pile: str) -> Move | None:
        return Transfer(pile, FOUNDATION) if position[pile][-1].rank == KING else None

    def exposed_piles(self, position: Position) -> Sequence[str]:
        return [STOCK]

    def layouts(self) -> Layouts:
        base = self.columns[-7:]
        tall = over_stock(heaps(self.covered_by, base, rise=0.7), self.piles, Fan.TOP_ASIDE)
        wide = beside_stock(heaps(self.covered_by, base, rise=0.45), self.piles, Fan.TOP_ASIDE)
        return Layouts(tall, wide, low=wide)


class MonteCarlo(PairingGame):
    slug = "monte-carlo"
    about = About(
        "Monte Carlo",
        Family.QUICK,
        "Remove neighbours of equal rank, then close up the gaps and look again.",
        minutes=4,
        skill=Skill.LITTLE,
    )
    stock = CloseUp()
    side = 5

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:25]), stock=pack[25:])

    def match_objection(self, one: str, other: str, first: Card, second: Card) -> str | None:
        if first.rank != second.rank:
            return "A pair is two cards of the same rank"
        here, there = (divmod(int(pile[1:]) - 1, self.side) for pile in (one, other))
        touch = abs(here[0] - there[0]) <= 1 and abs(here[1] - there[1]) <= 1
        return None if touch else "The two cards must touch, by a side or a corner"

    def cards_left(self, position: Position) -> int:
        return super().cards_left(position) + len(position[STOCK])

    def layouts(self) -> Layouts:
        square = grid(self.columns, 0, 0, across=self.side)
        wide = beside_stock(square, self.piles)
        return Layouts(over_stock(square, self.piles), wide, low=wide)
