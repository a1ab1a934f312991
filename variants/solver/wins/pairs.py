"""The pairing games, as puzzles for the small beam search."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from variants.cards import RANKS, SUITS, Card, Cards
from variants.families.pairing import PairingGame
from variants.moves import DEAL, Move, Pair, Transfer
from variants.position import FOUNDATION, STOCK, WASTE, Position
from variants.solver.wins.small_beam import Puzzle
from variants.solver.wins.tableau import Spot, Tableau
from variants.stocks import Draw

GAP = 0  # in place of a rank
CARD_COST = 4  # a card left on the table, where each card free to move takes 1 off


class Heap(NamedTuple):
    left: int  # the spots still filled
    stock: bytes  # ranks, top last
    waste: bytes
    redeals: int


class HeapPuzzle(Puzzle[Heap]):
    """Pyramid: any two free cards may pair, the tops of the stock and the waste among them."""

    def __init__(self, rules: PairingGame, position: Position) -> None:
        assert isinstance(rules.stock, Draw)
        self.passes = rules.stock.passes
        self.tableau = Tableau(rules, position)
        self.matches = _matching_ranks(rules)
        self.singles = {
            rank
            for rank in RANKS
            if not rules.landing_objection(position, (_card(rank),), FOUNDATION)
        }
        self.start = Heap(self.tableau.full, _ranks(position[STOCK]), _ranks(position[WASTE]), 0)

    def steps(self, state: Heap) -> Iterator[tuple[Move, Heap]]:
        left, stock, waste, redeals = state
        tops = ((WASTE, waste), (STOCK, stock))
        free = self.tableau.free(left) + [Spot(pile, it[-1], 0, 0) for pile, it in tops if it]
        for spot in free:
            if spot.rank in self.singles:  # It is of no use to any other card.
                yield Transfer(spot.pile, FOUNDATION), _without(state, spot)
                return
        for one, other in combinations(free, 2):
            if other.rank in self.matches[one.rank]:
                yield Pair(one.pile, other.pile), _without(_without(state, one), other)
        if stock:
            yield DEAL, Heap(left, stock[:-1], waste + stock[-1:], redeals)
        elif waste and redeals + 1 != self.passes:
            yield DEAL, Heap(left, waste[::-1], b"", redeals + 1)

    def cost(self, state: Heap) -> int:
        return CARD_COST * state.left.bit_count() - len(self.tableau.free(state.left))


def _without(state: Heap, spot: Spot) -> Heap:
    left, stock, waste, redeals = state
    if spot.pile == STOCK:
        return Heap(left, stock[:-1], waste, redeals)
    if spot.pile == WASTE:
        return Heap(left, stock, waste[:-1], redeals)
    return Heap(left ^ spot.bit, stock, waste, redeals)


class GridPuzzle(Puzzle[bytes]):
    """Monte Carlo. A state is the ranks in the places, then in the stock, without trailing gaps."""

    def __init__(self, rules: PairingGame, position: Position) -> None:
        self.neighbours = _neighbours(rules)
        places = b"".join(_ranks(position[pile]) for pile in rules.columns)
        self.start = places + _ranks(position[STOCK])[::-1]

    def steps(self, state: bytes) -> Iterator[tuple[Move, bytes]]:
        gap, size = bytes([GAP]), len(state)
        for first, second, pair in self.neighbours:
            if second < size and state[first] == state[second] != GAP:
                ranks = bytearray(state)
                ranks[first] = ranks[second] = GAP
                yield pair, bytes(ranks).rstrip(gap)
        if GAP in state:
            yield DEAL, state.replace(gap, b"")

    def cost(self, state: bytes) -> int:
        return len(state) - state.count(GAP)


@cache
def _matching_ranks(rules: PairingGame) -> dict[int, set[int]]:
    one, other = rules.columns[:2]
    cards = [_card(rank) for rank in RANKS]
    return {
        card.rank: {c.rank for c in cards if not rules.match_objection(one, other, card, c)}
        for card in cards
    }


@cache
def _neighbours(rules: PairingGame) -> list[tuple[int, int, Pair]]:
    """The places from which two cards of one rank may pair."""
    card = rules.pack[0]
    return [
        (first, second, Pair(one, other))
        for (first, one), (second, other) in combinations(enumerate(rules.columns), 2)
        if not rules.match_objection(one, other, card, card)
    ]


def _card(rank: int) -> Card:
    return Card(rank, SUITS[0])


def _ranks(cards: Cards) -> bytes:
    return bytes(card.rank for card in cards)
