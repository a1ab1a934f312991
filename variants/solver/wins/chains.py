"""A depth-first search for Golf and TriPeaks.

These games turn on the exact order of the stock, which misleads a beam, but they are small enough
to search almost to the end.
"""

import numpy as np
from numpy.typing import NDArray

from variants.cards import KING, RANKS
from variants.families.adjacent_ranks import WasteBuilder
from variants.moves import DEAL, Move, Transfer
from variants.position import STOCK, WASTE, Position
from variants.solver.compiling import jit
from variants.solver.wins.records import Record, Records
from variants.solver.wins.tableau import Tableau

BUDGET = 500_000
SEEN_SLOTS = 262_139  # a prime; a key overwrites whatever shares its slot
FIELD_BITS = 6  # of a key, for a rank and for the size of the stock

SPOT = np.dtype([("rank", "i8"), ("bit", "i8"), ("covers", "i8")])
RANK = np.dtype(
    [
        ("followers", "i8"),  # the spots whose cards may be played on this rank
        ("leaders", "i8", 2),  # the ranks that it may be played on, lowest first, then zeros
        ("demand", "i8"),  # scratch for _has_leaders
        ("supply", "i8"),
    ]
)
STEP = np.dtype(
    [
        ("left", "i8"),  # the spots still filled
        ("top", "i8"),  # the rank on the waste
        ("stock", "i8"),  # how many cards it holds
        ("move", "i8"),  # being tried from here: a spot's index, or one past the last to deal
    ]
)
UNTRIED = -1

Integers = NDArray[np.int64]


def search(rules: WasteBuilder, position: Position) -> tuple[list[Move], int] | None:
    """A winning line and the number of states examined."""
    tableau = Tableau(rules, position)
    spots = np.array([(spot.rank, spot.bit, spot.covers) for spot in tableau.spots], SPOT)
    stock = np.array([card.rank for card in position[STOCK]], np.int64)
    path = np.zeros(len(spots) + len(stock) + 1, STEP)
    path[0] = tableau.full, position[WASTE][-1].rank, len(stock), UNTRIED
    seen = np.zeros(SEEN_SLOTS, np.int64)
    length, states = _descend(spots, stock, _rank_table(rules, tableau), path, seen)
    if length < 0 or path["left"][length]:
        return None
    moves: list[Move] = [*(Transfer(spot.pile, WASTE) for spot in tableau.spots), DEAL]
    return [moves[move] for move in path["move"][:length]], states


def _rank_table(rules: WasteBuilder, tableau: Tableau) -> Records:
    ranks = np.zeros(KING + 1, RANK)
    followers = {rank: rules.followers(rank) for rank in RANKS}
    for rank in RANKS:
        ranks["followers"][rank] = sum(s.bit for s in tableau.spots if s.rank in followers[rank])
        leaders = [leader for leader in RANKS if rank in followers[leader]]
        ranks["leaders"][rank, : len(leaders)] = leaders
    return ranks


@jit
def _has_leaders(spots: Records, stock: Integers, ranks: Records, step: Record) -> bool:
    """Whether each card left can be given a card of its own to follow, ignoring their order.

    The sharing out is greedy, so where the ranks wrap round it can miss a way.
    """
    for rank in ranks:
        rank.demand = rank.supply = 0
    for spot in spots:
        is_left = step.left & spot.bit != 0
        ranks[spot.rank].demand += is_left
        ranks[spot.rank].supply += is_left
    ranks[step.top].supply += 1
    for index in range(step.stock):
        ranks[stock[index]].supply += 1
    for rank in ranks:
        for leader in rank.leaders:
            given = min(rank.demand, ranks[leader].supply)
            rank.demand -= given
            ranks[leader].supply -= given
        if rank.demand:
            return False
    return True


@jit
def _next_move(spots: Records, ranks: Records, step: Record) -> int:
    playable = step.left & ranks[step.top].followers
    for index in range(step.move + 1, len(spots)):
        if playable & spots[index].bit and not step.left & spots[index].covers:
            return index
    return max(step.move + 1, len(spots))


@jit
def _descend(
    spots: Records, stock: Integers, ranks: Records, path: Records, seen: Integers
) -> tuple[int, int]:
    """Extend the path until it wins. Returns its length, -1 if nothing wins, and the states."""
    depth, states = 0, 1
    while depth >= 0 and path[depth].left and states < BUDGET:
        here = path[depth]
        here.move = _next_move(spots, ranks, here)
        deals = here.move == len(spots)
        if here.move > len(spots) or (deals and not here.stock):
            depth -= 1
            continue
        child = path[depth + 1]
        if deals:
            child.left, child.top, child.stock = here.left, stock[here.stock - 1], here.stock - 1
        else:
            spot = spots[here.move]
            child.left, child.top, child.stock = here.left ^ spot.bit, spot.rank, here.stock
        key = (child.left << FIELD_BITS | child.top) << FIELD_BITS | child.stock
        if seen[key % SEEN_SLOTS] != key:
            seen[key % SEEN_SLOTS] = key
            child.move = UNTRIED
            states += 1
            if not deals or _has_leaders(spots, stock, ranks, child):
                depth += 1
    return depth, states
