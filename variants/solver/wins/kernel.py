"""The compiled rules of the column builders: making, listing and scoring moves."""

from collections.abc import Callable
from typing import cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from variants.cards import ACE, KING
from variants.solver.wins.records import (
    BURIAL_SCALE,
    CARD_BITS,
    DEALT,
    FACE_DOWN,
    FITS,
    HOME,
    IN_RUN,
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
NOWHERE = -1
TURN_COST = 4  # keeps lines from going round and round the stock
MIXER = np.uint64(0x9E3779B97F4A7C15)

# Numba compiles a function anew for each plain constant or width of integer passed to it.
_wide = cast(Callable[[int], int], np.int64)
_WASTE, _STOCK, _HOME, _ZERO = map(_wide, (WASTE, STOCK, HOME, 0))

compiled = njit(cache=True)


# Scoring


@compiled
def _rescore(game: Game, node: Node, pile: int) -> None:
    """Bring the node's cost and key up to date with one pile."""
    costs = game.costs[1 if pile == WASTE else 0]
    key, above = game.pile_salt[pile], np.uint64(0)
    cost = breaks = burial = 0
    card = node.top[pile]
    while card != NO_CARD:
        key = (key ^ game.face_salt[card]) * MIXER
        cost += costs.card + costs.blocked * (above & game.higher_bits[card] != 0)
        burial += costs.burial[card] * breaks
        above |= game.face_bit[card]
        host = node.below[card] & CARD_BITS
        if host == NO_CARD:
            cost += costs.base[card]
        else:
            link = game.link[card, host]
            cost += costs.link[link]
            breaks += link != IN_RUN
            if node.below[card] & FACE_DOWN:
                cost += costs.face_down
                key += MIXER
        card = host
    cost += costs.breaks[breaks] + burial // BURIAL_SCALE
    key ^= key >> np.uint64(32)
    if pile == WASTE and game.endless and game.draw == 1:
        key = np.uint64(0)  # Every card is within reach, wherever the turning has stopped.
    node.cost += cost - node.pile_cost[pile]
    node.key += key - node.pile_key[pile]
    node.pile_cost[pile], node.pile_key[pile] = cost, key


@compiled
def score(games: Records, nodes: Records) -> None:
    """Give a new node, the first of `nodes`, its cost and key."""
    for pile in range(WASTE + 1):
        _rescore(games[0], nodes[0], pile)


# Legality


@compiled
def _next_liftable(game: Game, node: Node, pile: int, card: int) -> int:
    """The card below this one, if the two can be picked up together."""
    host = _wide(node.below[card])
    if pile == WASTE or host >= NO_CARD:
        return NO_CARD
    in_run = game.lifts_runs and game.link[card, host] == IN_RUN
    return host if in_run or game.lifts_groups else NO_CARD


@compiled
def _foundation_for(game: Game, node: Node, card: int) -> int:
    for foundation in range(MAX_FOUNDATIONS):
        if game.belongs[card, foundation] and node.height[foundation] + 1 == game.rank[card]:
            return foundation
    return NOWHERE


@compiled
def _fits(game: Game, node: Node, card: int, column: int) -> bool:
    host = node.top[column]
    return bool(game.fills_space[card] if host == NO_CARD else game.link[card, host] <= FITS)


@compiled
def _first_space(game: Game, node: Node) -> int:
    for column in range(game.columns):
        if node.top[column] == NO_CARD:
            return column
    return NOWHERE


@compiled
def _safe_column(game: Game, node: Node) -> int:
    """A column whose top card can go home and is of no more use on the table."""
    for column in range(0 if game.assembles else game.columns):
        card = _wide(node.top[column])
        if card != NO_CARD and _foundation_for(game, node, card) != NOWHERE:
            behind = 0
            for home in range(MAX_FOUNDATIONS):
                behind += game.waits_for[card, home] and node.height[home] + 1 < game.rank[card]
            if not behind:
                return column
    return NOWHERE


# Making moves


@compiled
def _shift(node: Node, source: int, card: int, target: int) -> None:
    top = node.top[source]
    node.top[source] = node.below[card] & CARD_BITS
    node.below[card] = node.top[target]
    node.top[target] = top


@compiled
def _settle(game: Game, node: Node, column: int) -> None:
    """Remove the suits that a column's new cards have finished, and score it."""
    card = _wide(node.top[column])
    if game.assembles and game.rank[card] == ACE:
        while _next_liftable(game, node, column, card) != NO_CARD:
            card = _wide(node.below[card])
        if game.rank[card] == KING:
            node.top[column] = node.below[card] & CARD_BITS
            node.cards_left -= KING
    _rescore(game, node, column)


@compiled
def _transfer(game: Game, node: Node, source: int, card: int, target: int) -> None:
    if target == HOME:
        node.height[_foundation_for(game, node, card)] += 1
        node.top[source] = node.below[card] & CARD_BITS
        node.cards_left -= 1
        node.key += game.face_salt[card]  # The stock has no key, so this stands in for it.
    else:
        _shift(node, source, card, target)
        _settle(game, node, target)
    _rescore(game, node, source)
    if source == WASTE:
        node.cost -= game.waste_credit
    node.move.card, node.move.target = card, target


@compiled
def _turn(game: Game, node: Node) -> None:
    """Draw from the stock, or turn the waste over. The waste is left to be scored."""
    if node.top[STOCK] == NO_CARD:
        while node.top[WASTE] != NO_CARD:
            _shift(node, _WASTE, _wide(node.top[WASTE]), _STOCK)
        return
    for _ in range(game.draw):
        if node.top[STOCK] != NO_CARD:
            _shift(node, _STOCK, _wide(node.top[STOCK]), _WASTE)


@compiled
def _deal(game: Game, node: Node) -> bool:
    """Use the stock, if that is legal."""
    if node.top[STOCK] == NO_CARD and not game.endless:
        return False
    if game.draw:
        _turn(game, node)
        _rescore(game, node, _WASTE)
    elif _first_space(game, node) != NOWHERE:
        return False
    else:
        for column in range(game.columns):
            if node.top[STOCK] != NO_CARD:
                _shift(node, _STOCK, _wide(node.top[STOCK]), column)
                _settle(game, node, column)
    node.move.card, node.move.target = NO_CARD, DEALT
    return True


# Listing moves. The parent is in the last place of `out`, and children are added at `count`.


@compiled
def _moves_from(game: Game, out: Records, count: int, source: int, only_fill: bool) -> int:
    node = out[-1]
    space, card = _first_space(game, node), _wide(node.top[source])
    if card != NO_CARD and _foundation_for(game, node, card) != NOWHERE:
        out[count] = node
        _transfer(game, out[count], source, card, _HOME)
        count += 1
    while card != NO_CARD:
        whole_column = source != WASTE and node.below[card] == NO_CARD
        for target in range(game.columns):
            if node.top[target] == NO_CARD:
                wanted = target == space and not whole_column
            else:
                wanted = target != source and not only_fill
            if wanted and _fits(game, node, card, target):
                out[count] = node
                _transfer(game, out[count], source, card, target)
                count += 1
        card = _next_liftable(game, node, source, card)
    return count


@compiled
def _moves_from_talon(game: Game, out: Records, count: int, only_fill: bool) -> int:
    """Play the waste's top card, or any card that an endless stock can bring there."""
    node = out[-1]
    first, passes = node.top[WASTE], 0
    while passes < 2 and count + MAX_COLUMNS + 1 < len(out) - 1:
        count = _moves_from(game, out, count, _WASTE, only_fill)
        if not game.endless:
            break
        passes += node.top[STOCK] == NO_CARD
        _turn(game, node)
        node.move.turns += 1
        node.cost += TURN_COST
        if node.top[WASTE] == first:
            break
    return count


@compiled
def expand(
    games: Records, nodes: Records, parents: NDArray[np.int64], out: Records, only_fill: bool
) -> int:
    """Write the parents' children by card moves to `out`, while it has room. Returns how many."""
    game, node, count = games[0], out[-1], _ZERO
    for parent in parents:
        if count + MAX_CHILDREN >= len(out):
            break
        out[-1] = nodes[parent]
        node.parent, node.move.turns = parent, 0
        safe = _safe_column(game, node)
        if safe != NOWHERE:
            out[count] = node
            _transfer(game, out[count], safe, _wide(node.top[safe]), _HOME)
            count += 1
            continue
        for source in range(game.columns):
            count = _moves_from(game, out, count, source, only_fill)
        count = _moves_from_talon(game, out, count, only_fill)
    return count


@compiled
def deal_to_each(games: Records, nodes: Records, parents: NDArray[np.int64], out: Records) -> int:
    """Write the parents' children by using the stock to `out`. Returns how many."""
    count = 0
    for parent in parents:
        out[count] = nodes[parent]
        out[count].parent = parent
        count += _deal(games[0], out[count])
    return count


@compiled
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


# Replaying


@compiled
def _try_move(game: Game, node: Node, card: int, target: int) -> bool:
    """Take a card to a target from wherever it now is, if that is legal."""
    if target == DEALT:
        return _deal(game, node)
    for source in range(WASTE + 1):
        held = _wide(node.top[source])
        while held != card and held != NO_CARD:
            held = _next_liftable(game, node, source, held)
        if held == NO_CARD:
            continue
        if target == HOME:
            legal = card == node.top[source] and _foundation_for(game, node, card) != NOWHERE
        else:
            legal = source != target and _fits(game, node, card, target)
        if legal:
            _transfer(game, node, source, card, target)
        return legal
    return False


@compiled
def replay(games: Records, nodes: Records, moves: Records, made: NDArray[np.bool_]) -> bool:
    """Play from the first node the moves marked in `made`, and say whether they win.

    Those that prove illegal are passed over and unmarked.
    """
    node = nodes[0]
    for index in range(len(moves)):
        if made[index]:
            card, target = _wide(moves[index].card), _wide(moves[index].target)
            made[index] = _try_move(games[0], node, card, target)
    return bool(node.cards_left == 0)
