"""Which games a search can be trusted with."""

from collections import Counter
from dataclasses import replace
from functools import cache

from variants.base import Variant
from variants.cards import ACE, KING, SUITS
from variants.dealing import ONE_DECK
from variants.description import Goal, Lift, PileRule, Space
from variants.matching import DOWN, UP, Build, Match
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, kind_of
from variants.solver.limits import (
    MOST_CARDS,
    MOST_MOVES,
    MOST_OPEN_CELLS,
    MOST_OPEN_COLUMNS,
    MOST_PILES,
)
from variants.stocks import Draw

_CELL = PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, at_once=1, holds=1)
_HOME = PileRule(
    build=Match(UP, Build.SAME_SUIT, wraps=True), space=Space.BASE_RANK, at_once=1, holds=KING
)


def fits_the_generator(rules: Variant) -> bool:
    game = rules.description
    is_small = game.size <= MOST_CARDS and len(game.piles) <= MOST_PILES
    return not rules.has_own_rules and is_small and _most_moves(rules) < MOST_MOVES


@cache
def _most_moves(rules: Variant) -> int:
    """A bound on one position's moves, as compiled code does not check for room to list them."""
    game, column = rules.description, rules.description.rule_of(COLUMN)
    piles, columns = len(game.piles), len(rules.columns)
    copies = max(Counter(card[:2] for card in rules.pack).values())
    match = game.pairs or column.build
    guests = copies * max(map(len, match.guests.values())) if match else 0
    if game.pairs:
        return piles * min(guests, piles) // 2 + piles
    longest = {Lift.ONE_CARD: 1, Lift.ONE_CARD_OR_ALL: 2}.get(column.lift, game.size)
    if column.lift is Lift.RUN and column.run and not column.run.wraps:
        longest = KING
    fillers = copies * len(column.fillers[ACE])
    return 2 * piles + max(  # and each pile's top card may go to a cell, or home
        filled * guests
        + (columns - filled) * min(fillers, game.size, filled * longest + piles - columns)
        for filled in range(columns + 1)
    )


def fits_open_search(rules: Variant) -> bool:
    column = rules.description.rule_of(COLUMN)
    if not column.build or column.space not in (Space.NOTHING, Space.ANY_CARD, Space.KING):
        return False
    down = Match(DOWN, column.build.suits)
    plain = PileRule(Lift.ONE_CARD, down, down, space=column.space, needs_room=column.needs_room)
    if column.lift is Lift.RUN and column.space is not Space.NOTHING:
        plain = replace(plain, lift=Lift.RUN, needs_room=True)
    return (
        _is_exactly(rules, {COLUMN: plain, CELL: _CELL, FOUNDATION: _HOME})
        and not rules.stock
        and len(rules.columns) <= MOST_OPEN_COLUMNS
        and rules.cells <= MOST_OPEN_CELLS
        and all(card.face_up for cards in rules.deal(1).values() for card in cards)
    )


def fits_endless_stock_search(rules: Variant) -> bool:
    down = Match(DOWN, Build.OTHER_COLOUR)
    expected = {
        COLUMN: PileRule(Lift.RUN, down, down, space=Space.KING),
        FOUNDATION: replace(_HOME, lift=Lift.ONE_CARD),
        STOCK: PileRule(),
        WASTE: PileRule(Lift.ONE_CARD),
    }
    is_endless = rules.stock in (Draw(1, None), Draw(3, None))
    return _is_exactly(rules, expected) and is_endless and len(rules.columns) <= 7


def _is_exactly(rules: Variant, expected: dict[str, PileRule]) -> bool:
    """Whether one plain deck goes home from the Aces, by these rules and no others."""
    game = rules.description
    return (
        all(replace(rule, suit=None) == expected.get(kind_of(p)) for p, rule in game.piles.items())
        and [game.piles[pile].suit for pile in rules.foundations] == list(SUITS)
        and (game.goal, game.pairs, game.size) == (Goal.ALL_HOME, None, len(ONE_DECK))
        and sorted(card[:2] for card in rules.pack) == [card[:2] for card in ONE_DECK]
        and not rules.has_base_rank
    )
