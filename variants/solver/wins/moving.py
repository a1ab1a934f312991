"""Judging and making one move of a column builder, in compiled code."""

from collections.abc import Callable
from typing import cast

import numpy as np
from numpy.typing import NDArray

from variants.cards import ACE, KING
from variants.solver.compiling import jit
from variants.solver.wins.records import (
    CARD_BITS,
    DEALT,
    FITS,
    HOME,
    IN_RUN,
    MAX_FOUNDATIONS,
    NO_CARD,
    STOCK,
    WASTE,
    Game,
    Node,
    Records,
)
from variants.solver.wins.scoring import rescore

NOWHERE = -1

# Numba compiles a function anew for each plain constant or width of integer passed to it.
wide = cast(Callable[[int], int], np.int64)
WIDE_WASTE, WIDE_STOCK, WIDE_HOME, WIDE_ZERO = map(wide, (WASTE, STOCK, HOME, 0))


@jit
def next_liftable(game: Game, node: Node, pile: int, card: int) -> int:
    """The card below this one, if the two can be picked up together."""
    host = wide(node.below[card])
    if pile == WASTE or host >= NO_CARD:
        return NO_CARD
    in_run = game.lifts_runs and game.link[card, host] == IN_RUN
    return host if in_run or game.lifts_groups else NO_CARD


@jit
def foundation_for(game: Game, node: Node, card: int) -> int:
    for foundation in range(MAX_FOUNDATIONS):
        if game.belongs[card, foundation] and node.height[foundation] + 1 == game.rank[card]:
            return foundation
    return NOWHERE


@jit
def fits(game: Game, node: Node, card: int, column: int) -> bool:
    host = node.top[column]
    return bool(game.fills_space[card] if host == NO_CARD else game.link[card, host] <= FITS)


@jit
def first_space(game: Game, node: Node) -> int:
    for column in range(game.columns):
        if node.top[column] == NO_CARD:
            return column
    return NOWHERE


@jit
def _shift(node: Node, source: int, card: int, target: int) -> None:
    top = node.top[source]
    node.top[source] = node.below[card] & CARD_BITS
    node.below[card] = node.top[target]
    node.top[target] = top


@jit
def _settle(game: Game, node: Node, column: int) -> None:
    """Remove the suits that a column's new cards have finished, and score it."""
    card = wide(node.top[column])
    if game.assembles and game.rank[card] == ACE:
        while next_liftable(game, node, column, card) != NO_CARD:
            card = wide(node.below[card])
        if game.rank[card] == KING:
            node.top[column] = node.below[card] & CARD_BITS
            node.cards_left -= KING
    rescore(game, node, column)


@jit
def transfer(game: Game, node: Node, source: int, card: int, target: int) -> None:
    if target == HOME:
        node.height[foundation_for(game, node, card)] += 1
        node.top[source] = node.below[card] & CARD_BITS
        node.cards_left -= 1
        node.key += game.face_salt[card]  # The stock has no key, so this stands in for it.
    else:
        _shift(node, source, card, target)
        _settle(game, node, target)
    rescore(game, node, source)
    if source == WASTE:
        node.cost -= game.waste_credit
    node.move.card, node.move.target = card, target


@jit
def turn(game: Game, node: Node) -> None:
    """Draw from the stock, or turn the waste over. The waste is left to be scored."""
    if node.top[STOCK] == NO_CARD:
        while node.top[WASTE] != NO_CARD:
            _shift(node, WIDE_WASTE, wide(node.top[WASTE]), WIDE_STOCK)
        return
    for _ in range(game.draw):
        if node.top[STOCK] != NO_CARD:
            _shift(node, WIDE_STOCK, wide(node.top[STOCK]), WIDE_WASTE)


@jit
def deal(game: Game, node: Node) -> bool:
    """Use the stock, if that is legal."""
    if node.top[STOCK] == NO_CARD and not game.endless:
        return False
    if game.draw:
        turn(game, node)
        rescore(game, node, WIDE_WASTE)
    elif first_space(game, node) != NOWHERE:
        return False
    else:
        for column in range(game.columns):
            if node.top[STOCK] != NO_CARD:
                _shift(node, WIDE_STOCK, wide(node.top[STOCK]), column)
                _settle(game, node, column)
    node.move.card, node.move.target = NO_CARD, DEALT
    return True


@jit
def _try_move(game: Game, node: Node, card: int, target: int) -> bool:
    """Take a card to a target from wherever it now is, if that is legal."""
    if target == DEALT:
        return deal(game, node)
    for source in range(WASTE + 1):
        held = wide(node.top[source])
        while held != card and held != NO_CARD:
            held = next_liftable(game, node, source, held)
        if held == NO_CARD:
            continue
        if target == HOME:
            legal = card == node.top[source] and foundation_for(game, node, card) != NOWHERE
        else:
            legal = source != target and fits(game, node, card, target)
        if legal:
            transfer(game, node, source, card, target)
        return legal
    return False


@jit
def replay(games: Records, nodes: Records, moves: Records, made: NDArray[np.bool_]) -> bool:
    """Play from the first node the moves marked in `made`, and say whether they win.

    Those that prove illegal are passed over and unmarked.
    """
    node = nodes[0]
    for index in range(len(moves)):
        if made[index]:
            card, target = wide(moves[index].card), wide(moves[index].target)
            made[index] = _try_move(games[0], node, card, target)
    return bool(node.cards_left == 0)
