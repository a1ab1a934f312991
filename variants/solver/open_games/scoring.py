"""How promising a state looks. This only orders the search, so it can never make it wrong."""

from variants.solver.compiling import Array, Record, compiled
from variants.solver.open_games.moving import first_empty, lies_in_order
from variants.solver.open_games.records import CARDS, NOTHING, TABLE


@compiled
def score_column(
    rulebook: Record, weights: Record, state: Record, column: int, stack: Array
) -> None:
    lowest = min(state.height[0], state.height[1], state.height[2], state.height[3])
    size, card = 0, state.top[column]
    while card != TABLE:
        stack[size], card = card, state.under[card]
        size += 1
    score, breaks, low_depth, lowest_rank, beneath = 0, 0, 0, 13, NOTHING
    seen = 0  # a bit for each card lower in the column
    for above in range(size - 1, -1, -1):
        card = stack[above]
        rank, suit = card >> 2, card & 3
        is_break = beneath != NOTHING and not lies_in_order(rulebook, card, beneath)
        is_over_lower = rank > lowest_rank
        lower_of_suit = (0x1111111111111 << suit) & ((1 << card) - 1)
        breaks += is_break
        low_depth += above * max(state.height[suit] + 4 - rank, 0)
        score += weights.over_lower * is_over_lower
        score += weights.blocking_runs * (is_break & is_over_lower)
        score += weights.over_own_suit * (seen & lower_of_suit != 0)
        is_next = state.height[suit] == rank
        score += is_next * above * (weights.next_depth + weights.lowest_depth * (rank == lowest))
        lowest_rank, beneath, seen = min(lowest_rank, rank), card, seen | 1 << card
    state.share[column] = score + weights.breaks * breaks + (weights.low_depth * low_depth >> 2)
    state.breaks[column] = breaks


@compiled
def score_of(rulebook: Record, weights: Record, state: Record, unmoved: int) -> int:
    """Lower is better. The columns must have been scored."""
    lowest, highest, home = 13, 0, 0
    for height in state.height:
        lowest, highest, home = min(lowest, height), max(highest, height), home + height
    spaces = first_empty(state.top, rulebook.columns)[1]
    free_cells = first_empty(state.cell, rulebook.cells)[1]
    room = spaces + free_cells * (not rulebook.has_reserves)
    score: int = (
        weights.effort * state.effort
        + weights.idle * state.idle
        + weights.cards_out * (CARDS - home)
        + weights.unmoved * unmoved
        + weights.spaces * spaces
        + weights.no_space * (room == 0)
        + weights.full_cells * (rulebook.cells - free_cells)
        + weights.uneven * (highest - lowest)
    )
    easiest, placeable = CARDS, 0
    for column in range(rulebook.columns):
        top = state.top[column]
        if top != NOTHING:
            score, easiest = score + state.share[column], min(easiest, state.breaks[column])
            placeable |= 1 << rulebook.takes[top]
    for column in range(rulebook.columns):
        top = state.top[column]
        score += weights.mobile * (top != NOTHING and placeable >> rulebook.kind[top] & 1)
    return score + int(weights.easiest_column) * easiest
