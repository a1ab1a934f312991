"""Listing a node's children, and admitting the new ones to the beam.

While they are listed the parent is in the last place of `out`, and children are added at `count`.
"""

import numpy as np
from numpy.typing import NDArray

from variants.solver.compiling import jit
from variants.solver.wins.moving import (
    NOWHERE,
    WIDE_HOME,
    WIDE_WASTE,
    WIDE_ZERO,
    deal,
    first_space,
    fits,
    foundation_for,
    next_liftable,
    transfer,
    turn,
    wide,
)
from variants.solver.wins.records import (
    MAX_COLUMNS,
    MAX_FOUNDATIONS,
    NO_CARD,
    STOCK,
    WASTE,
    Game,
    Node,
    Records,
)

MAX_CHILDREN = 256  # more than the columns of any position give
TURN_COST = 4  # keeps lines from going round and round the stock


@jit
def _safe_column(game: Game, node: Node) -> int:
    """A column whose top card can go home and is of no more use on the table."""
    for column in range(0 if game.assembles else game.columns):
        card = wide(node.top[column])
        if card != NO_CARD and foundation_for(game, node, card) != NOWHERE:
            behind = 0
            for home in range(MAX_FOUNDATIONS):
                behind += game.waits_for[card, home] and node.height[home] + 1 < game.rank[card]
            if not behind:
                return column
    return NOWHERE


@jit
def _moves_from(game: Game, out: Records, count: int, source: int, only_fill: bool) -> int:
    node = out[-1]
    space, card = first_space(game, node), wide(node.top[source])
    if card != NO_CARD and foundation_for(game, node, card) != NOWHERE:
        out[count] = node
        transfer(game, out[count], source, card, WIDE_HOME)
        count += 1
    while card != NO_CARD:
        whole_column = source != WASTE and node.below[card] == NO_CARD
        for target in range(game.columns):
            if node.top[target] == NO_CARD:
                wanted = target == space and not whole_column
            else:
                wanted = target != source and not only_fill
            if wanted and fits(game, node, card, target):
                out[count] = node
                transfer(game, out[count], source, card, target)
                count += 1
        card = next_liftable(game, node, source, card)
    return count


@jit
def _moves_from_talon(game: Game, out: Records, count: int, only_fill: bool) -> int:
    """Play the waste's top card, or any card that an endless stock can bring there."""
    node = out[-1]
    first, passes = node.top[WASTE], 0
    while passes < 2 and count + MAX_COLUMNS + 1 < len(out) - 1:
        count = _moves_from(game, out, count, WIDE_WASTE, only_fill)
        if not game.endless:
            break
        passes += node.top[STOCK] == NO_CARD
        turn(game, node)
        node.move.turns += 1
        node.cost += TURN_COST
        if node.top[WASTE] == first:
            break
    return count


@jit
def expand(
    games: Records, nodes: Records, parents: NDArray[np.int64], out: Records, only_fill: bool
) -> int:
    """Write the parents' children by card moves to `out`, while it has room. Returns how many."""
    game, node, count = games[0], out[-1], WIDE_ZERO
    for parent in parents:
        if count + MAX_CHILDREN >= len(out):
            break
        out[-1] = nodes[parent]
        node.parent, node.move.turns = parent, 0
        safe = _safe_column(game, node)
        if safe != NOWHERE:
            out[count] = node
            transfer(game, out[count], safe, wide(node.top[safe]), WIDE_HOME)
            count += 1
            continue
        for source in range(game.columns):
            count = _moves_from(game, out, count, source, only_fill)
        count = _moves_from_talon(game, out, count, only_fill)
    return count


@jit
def deal_to_each(games: Records, nodes: Records, parents: NDArray[np.int64], out: Records) -> int:
    """Write the parents' children by using the stock to `out`. Returns how many."""
    count = 0
    for parent in parents:
        out[count] = nodes[parent]
        out[count].parent = parent
        count += deal(games[0], out[count])
    return count


@jit
def admit(
    children: Records, order: NDArray[np.int64], seen: NDArray[np.uint64], out: Records
) -> int:
    """Fill `out` with the first children not seen before. Returns how many.

    A key overwrites whatever shares its slot: forgetting a position only wastes a little work.
    """
    count = 0
    for index in order:
        key = children[index].key
        slot = key % np.uint64(len(seen))
        if count < len(out) and seen[slot] != key:
            seen[slot] = key
            out[count] = children[index]
            count += 1
    return count
