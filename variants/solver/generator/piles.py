"""Looking at piles and shifting cards between them, compiled."""

import numpy as np

from variants.position import FIRST_IN_A_ROW
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator import records as r


@inlined
def as_int(number: int) -> int:
    """Numba compiles a function again for each type, and even each constant, that it is given."""
    return np.int64(number)  # type: ignore[return-value]


@inlined
def size_of(state: Record, pile: int) -> int:
    return as_int(state.start[pile + 1]) - as_int(state.start[pile])


@inlined
def top_of(state: Record, pile: int) -> int:
    return as_int(state.cards[as_int(state.start[pile + 1]) - 1])


@inlined
def rank_at(state: Record, at: int) -> int:
    """Counted from 0."""
    return (as_int(state.cards[at]) & r.FACE) >> 2


@inlined
def cards_in(state: Record, first: int, piles: int) -> int:
    """In so many piles, from the first on."""
    return as_int(state.start[first + piles]) - as_int(state.start[first])


@inlined
def to_the_top(state: Record, at: int, end: int) -> None:
    """One card of a pile goes on top of the others, face up."""
    card = state.cards[at]
    for above in range(at + 1, end):
        state.cards[above - 1] = state.cards[above]
    state.cards[end - 1] = card & r.FACE


@compiled
def shift(state: Record, source: int, target: int, count: int) -> None:
    """The top cards of one pile go onto another, in their order."""
    cards, start = state.cards, state.start
    for left in range(count, 0, -1):
        at, to = np.uint64(start[source + 1] - left), np.uint64(start[target + 1])
        card, one = cards[at], np.uint64(1)
        if source < target:
            for n in range(at, to - one):
                cards[n] = cards[n + one]
            cards[to - one] = card
            for pile in range(source + 1, target + 1):
                start[pile] -= 1
        else:
            while at > to:
                cards[at] = cards[at - one]
                at -= one
            cards[to] = card
            for pile in range(target + 1, source + 1):
                start[pile] += 1


@compiled
def settled_in(rulebook: Record, state: Record, first: int) -> int:
    """How many cards are settled in the row that starts at a place."""
    suit = top_of(state, first) & 3
    for count in range(rulebook.row_length):
        face = 4 * (FIRST_IN_A_ROW - 1 + count) + suit
        if not size_of(state, first + count) or top_of(state, first + count) & r.FACE != face:
            return count
    return as_int(rulebook.row_length)


@inlined
def is_started_rightly(rulebook: Record, state: Record, pile: int) -> bool:
    return bool(rank_at(state, as_int(state.start[pile])) == rulebook.pile[pile].first_rank)


@compiled
def cards_placed(rulebook: Record, state: Record) -> int:
    """In the columns, where a goal lets some cards stay there."""
    count = 0
    for column in range(rulebook.columns):
        size = size_of(state, column)
        if rulebook.goal == r.ONE_IN_EACH_COLUMN:
            count += size > 0
        elif size and is_started_rightly(rulebook, state, column):
            count += size
    return count


@inlined
def cards_left(rulebook: Record, state: Record) -> int:
    if rulebook.goal == r.COLUMNS_CLEARED:
        return as_int(state.start[rulebook.columns])
    left = as_int(rulebook.size)
    if rulebook.goal != r.ROWS_IN_ORDER:
        left -= cards_in(state, rulebook.first_home, rulebook.homes)
        left -= rulebook.goal == r.ONE_CARD_LEFT
        if rulebook.goal >= r.ONE_IN_EACH_COLUMN:
            left -= cards_placed(rulebook, state)
        return as_int(left)
    for first in range(0, rulebook.columns, rulebook.row_length):
        left -= settled_in(rulebook, state, first)
    return as_int(left)
