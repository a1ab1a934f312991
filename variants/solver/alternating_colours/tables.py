"""A position in the search's records, and the search's moves as real ones."""

from itertools import accumulate
from math import prod

import numpy as np

from variants.caching import cache_by_variant
from variants.cards import ACE, KING, SUITS, Card
from variants.dealing import ONE_DECK, face_up
from variants.position import COLUMN, STOCK, WASTE, Position
from variants.rules.safe_cards import safe_heights
from variants.rules.variant import Variant
from variants.solver.alternating_colours import records as r
from variants.solver.compiling import Array, Record, new
from variants.solver.generator.records import DEAL, MOVE, NONE
from variants.solver.generator.tables import face_of
from variants.stocks import Draw

CARDS = {r.bit_of(card): card for card in ONE_DECK}
MOST_COUNTS = 1 << 18  # what a key has room for


def can_encode(variant: Variant, position: Position) -> bool:
    """Klondike's own positions can be. A pasted one, or another deal's, may not."""
    rule = variant.description.rule_of(COLUMN)
    columns = [position[column] for column in variant.columns]
    hidden = [sum(not card.face_up for card in cards) for cards in columns]
    on_show = [cards[count:] for cards, count in zip(columns, hidden, strict=True)]
    return (
        position.base == ACE
        and all(rule.is_run(cards) and cards == face_up(cards) for cards in on_show)
        and max(hidden) < r.LONGEST_COLUMN
        and prod(count + 2 for count in hidden) * (_stock(variant).passes or 1) <= MOST_COUNTS
        and len(position[STOCK] + position[WASTE]) <= r.LARGEST_TALON
    )


def _stock(variant: Variant) -> Draw:
    assert isinstance(variant.stock, Draw)
    return variant.stock


def _set_stock(deal: Record, stock: Draw) -> None:
    deal["lot"], deal["passes"] = stock.cards, stock.passes or 0
    deal["turn_ends"] = sum(1 << size for size in range(0, r.LARGEST_TALON + 1, stock.cards))
    deal["in_any_order"] = stock == Draw(1, None)


def in_any_order(deal: Record, start: Record) -> tuple[Record, Record]:
    """The easier game in which every card of the talon is always within reach."""
    deal, start = deal.copy(), start.copy()
    _set_stock(deal, Draw(1, None))
    start["turned"] = start["redeals"] = 0
    return deal, start


@cache_by_variant
def _before_dealing(variant: Variant) -> Record:
    deal = new(r.DEAL)
    deal["columns"] = len(variant.columns)
    _set_stock(deal, _stock(variant))
    for bit, card in CARDS.items():
        deal["suit"][bit] = suit = SUITS.index(card.suit)
        deal["bit"][suit, card.rank] = 1 << bit
        deal["safe_at"][bit] = [*safe_heights(variant.description, card[:2], ACE).values()]
    deal["of_suit"] = deal["bit"].sum(axis=1)
    return deal


def encode(variant: Variant, position: Position) -> tuple[Record, Record]:
    deal, node, radix = _before_dealing(variant).copy(), new(r.NODE), 1
    for column, cards in enumerate(map(position.__getitem__, variant.columns)):
        dealt = [r.bit_of(card) for card in cards[: 1 + sum(not card.face_up for card in cards)]]
        if cards and cards[0].face_up and cards[0].rank == KING:
            dealt = []
        deal["dealt"][column, : len(dealt)], deal["place"][dealt] = dealt, column
        deal["beneath"][column, 2 : len(dealt) + 1] = [*accumulate(1 << bit for bit in dealt[:-1])]
        deal["radix"][column], node["dealt_left"][column] = radix, len(dealt)
        node["counts"] += radix * len(dealt)
        node["anchors"] += sum(1 << bit for bit in dealt[-1:])
        node["face_up"] += sum(1 << r.bit_of(card) for card in cards if card.face_up)
        radix *= len(dealt) + 1
    talon = [r.bit_of(card) for card in position[WASTE] + position[STOCK][::-1]]
    deal["talon"][: len(talon)], deal["place"][talon] = talon, range(len(talon))
    node["in_talon"], node["talon_left"] = sum(1 << bit for bit in talon), (1 << len(talon)) - 1
    deal["in_talon"] = node["in_talon"]
    node["turned"] = 0 if deal["in_any_order"] else len(position[WASTE])
    node["redeals"] = deal["passes"] and deal["passes"] - 1 - position.redeals
    node["height"] = [len(position[home]) for home in variant.foundations]
    return deal, node


def decode(variant: Variant, position: Position, line: list[int]) -> Array:
    """As the generator's moves, with the turns of the stock and the runs moved between twins."""
    table = _Table(variant, position)
    for kind, bit in (divmod(move, 64) for move in line):
        card = CARDS[bit]
        home = variant.foundations[SUITS.index(card.suit)]
        if kind == r.SEND_HOME:
            table.clear_off(card)
        table.move(card, home if kind in (r.SEND_HOME, r.TALON_HOME) else table.column_for(card))
    return np.array(table.moves, MOVE)


class _Table:
    def __init__(self, variant: Variant, position: Position) -> None:
        self.variant, self.position = variant, position
        self.ids = {card[:2]: card.id for cards in position.values() for card in cards}
        self.moves: list[tuple[int, ...]] = []

    def column_for(self, card: Card) -> str:
        wanted = self.variant.description.wanted
        return next(c for c in self.variant.columns if card[:2] in wanted(self.position, c))

    def clear_off(self, card: Card) -> None:
        pile, count = self.position.locate(self.ids[card[:2]])
        if count > 1:
            follower = self.position[pile][1 - count]
            self.move(follower, self.column_for(follower))

    def move(self, card: Card, target: str) -> None:
        stock = _stock(self.variant)
        (source, count), turns = self.position.locate(self.ids[card[:2]]), 0
        if source in (STOCK, WASTE):
            while not (top := self.position.top(WASTE)) or top[:2] != card[:2]:
                self.position, turns = stock.use(self.position), turns + 1
            source, count = WASTE, 1
        self.position = self.position.moved(source, target, count)
        if not stock.is_endless:  # so each turn is a move of its own
            self.moves, turns = self.moves + [(DEAL, NONE, 0, NONE, 0, 0)] * turns, 0
        index = self.variant.piles.index
        self.moves.append((index(source), index(target), count, NONE, face_of(card), turns))
