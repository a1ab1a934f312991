"""Winning by foundation moves and turns of the stock alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from variants.assists import playing_out
from variants.cards import RANKS, Cards
from variants.moves import DEAL, IllegalMove, Move, Transfer
from variants.position import COLUMN, FOUNDATION, STOCK, UNCHOSEN, WASTE, Position, kind_of
from variants.rules.safe_cards import cards_beneath, heights
from variants.rules.variant import Variant
from variants.stocks import Draw

# Twins compete for a place, and a card taken from the stock changes what later turns show. Every
# click asks about Finish, so the search is cut short after this many dead ends, and Finish is
# then offered a few moves later.
MOST_DEAD_ENDS = 30

Wanted = tuple[int, str]  # a card, as the height at which its suit's foundation takes it


class _StockAndWaste(NamedTuple):
    """The waste and then the stock, in the order in which they are turned."""

    cards: tuple[Wanted, ...] = ()
    turned: int = 0
    lot: int = 1
    turnovers: int = 0  # that are left

    def turns(self) -> Iterator[tuple[int, int, int]]:
        """For each card that turning would show: the turns, `turned` and `turnovers` by then."""
        turns, turned, turnovers, size = 0, self.turned, self.turnovers, len(self.cards)
        seen = {0}
        while True:
            if turned not in seen:
                seen.add(turned)
                yield turns, turned, turnovers
            if turned < size:
                turned = min(turned + self.lot, size)
            elif turnovers == self.turnovers > 0:  # a second would show nothing new
                turned, turnovers = 0, turnovers - 1
            else:
                return
            turns += 1


def finishing_moves(variant: Variant, position: Position) -> list[Move] | None:
    description, rule = variant.description, variant.stock
    will_refill = description.refill_source(position, description.by_kind[COLUMN][0])
    if position.base == UNCHOSEN:
        return None
    if will_refill or not description.builds_up_in_suit:
        return playing_out.moves_to_win(variant, position, MOST_DEAD_ENDS)
    draw = rule if isinstance(rule, Draw) and not rule.needs_empty_waste else None
    apart = (FOUNDATION, STOCK, WASTE) if draw else (FOUNDATION,)
    left = {p: cards for p, cards in position.items() if cards and kind_of(p) not in apart}
    if not all(card.face_up for cards in left.values() for card in cards):
        return None

    def wanted(cards: Cards) -> list[Wanted]:
        return [(beneath[card.rank], card.suit) for card in cards]

    beneath, stock = {rank: cards_beneath(rank, position.base) for rank in RANKS}, _StockAndWaste()
    if draw:
        cards = tuple(wanted(position[WASTE] + position[STOCK][::-1]))
        turnovers = draw.passes - 1 - position.redeals if draw.passes else len(cards)
        stock = _StockAndWaste(cards, len(position[WASTE]), draw.cards, turnovers)
    piles = {pile: wanted(cards) for pile, cards in left.items()}
    if not (sources := _sources(_Progress(piles, stock, heights(description, position), []))):
        return None
    moves: list[Move] = [DEAL if pile == STOCK else Transfer(pile, FOUNDATION) for pile in sources]
    if not (variant.has_own_rules or variant.covered_by or description.has_conditions):
        return moves
    with suppress(IllegalMove):  # the search knew nothing of those
        return moves if variant.is_won(reduce(variant.play, moves, position)) else None
    return None


@dataclass
class _Progress:
    piles: dict[str, list[Wanted]]
    stock: _StockAndWaste
    heights: dict[str, list[int]]
    sources: list[str]  # the pile of each card in turn, and the stock for a turn of it

    def copy(self) -> "_Progress":
        piles = {pile: [*cards] for pile, cards in self.piles.items()}
        heights = {suit: [*both] for suit, both in self.heights.items()}
        return _Progress(piles, self.stock, heights, [*self.sources])

    def send(self, pile: str) -> "_Progress":
        card = self.piles[pile].pop()
        if not self.piles[pile]:
            del self.piles[pile]
        return self._arrive(card, pile)

    def send_from_stock(self, turns: int, turned: int, turnovers: int) -> "_Progress":
        cards = self.stock.cards
        rest = cards[: turned - 1] + cards[turned:]
        self.stock = _StockAndWaste(rest, turned - 1, self.stock.lot, turnovers)
        self.sources += [STOCK] * turns
        return self._arrive(cards[turned - 1], WASTE)

    def _arrive(self, card: Wanted, source: str) -> "_Progress":
        height, suit = card
        self.heights[suit][self.heights[suit].index(height)] += 1
        self.sources.append(source)
        return self

    def safe_cards(self) -> set[Wanted]:
        """What each suit's lower foundation wants, so that no twin needs the place more."""
        return {(min(both), suit) for suit, both in self.heights.items()}

    def choices(self) -> Iterator["_Progress"]:
        """Sends each safe card, lowest first, and then gives each way to go on."""
        safe = self.safe_cards()
        while tops := [(cards[-1], p) for p, cards in self.piles.items() if cards[-1] in safe]:
            safe = self.send(min(tops)[1]).safe_cards()
        ready = [(c[-1], p) for p, c in self.piles.items() if c[-1][0] in self.heights[c[-1][1]]]
        for _, pile in sorted(ready):
            yield self.copy().send(pile)
        for turns, turned, turnovers in self.stock.turns():
            card = height, suit = self.stock.cards[turned - 1]
            if height in self.heights[suit]:
                yield self.copy().send_from_stock(turns, turned, turnovers)
                if card in safe and self.stock.lot == 1:
                    return  # to turn past it could gain nothing

    def may_clear(self) -> bool:
        """A quick test, which lets twins share a place.

        A waste that will not be turned over again is one more pile. If the stock is dealt onto it
        card by card, they come in order. Any others are taken as they are needed.
        """
        stock = self.stock
        buried = 0 if stock.turnovers else stock.turned
        waste, rest = [*stock.cards[:buried]], stock.cards[buried:]
        is_in_order = stock.lot == 1 and not stock.turnovers
        to_come, loose = iter(rest if is_in_order else ()), set(() if is_in_order else rest)
        piles = [waste, *([*cards] for cards in self.piles.values())]
        reached = {suit: max(both) for suit, both in self.heights.items()}
        is_moving = True
        while is_moving:
            is_moving = False
            for suit in reached if loose else ():
                while (reached[suit], suit) in loose:
                    reached[suit] += 1
            for cards in piles:
                while cards and cards[-1][0] <= reached[cards[-1][1]]:
                    height, suit = cards.pop()
                    reached[suit] += height == reached[suit]
                    is_moving = True
            while not is_moving and (card := next(to_come, None)):
                waste.append(card)
                is_moving = card[0] <= reached[card[1]]
        return not any(piles)


def _sources(start: _Progress) -> list[str]:
    """Nothing, if no way was found."""
    path = [(start, start.choices())] if start.may_clear() else []
    dead_ends = 0
    while path and dead_ends < MOST_DEAD_ENDS:
        progress, choices = path[-1]
        if choice := next(choices, None):
            path.append((choice, choice.choices()))
        elif not (progress.piles or progress.stock.cards):
            return progress.sources
        else:
            path.pop()
            dead_ends += 1
    return []
