"""A node's cost and key, kept up to date pile by pile."""

import numpy as np

from variants.solver.compiling import jit
from variants.solver.wins.records import (
    BURIAL_SCALE,
    CARD_BITS,
    FACE_DOWN,
    IN_RUN,
    NO_CARD,
    WASTE,
    Game,
    Node,
    Records,
)

MIXER = np.uint64(0x9E3779B97F4A7C15)


@jit
def rescore(game: Game, node: Node, pile: int) -> None:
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


@jit
def score(games: Records, nodes: Records) -> None:
    """Give a new node, the first of `nodes`, its cost and key."""
    for pile in range(WASTE + 1):
        rescore(games[0], nodes[0], pile)
