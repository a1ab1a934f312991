"""Losses that show in an easier game, and that a search would be slowest to prove.

In that game a card from the talon may be borrowed as a target and put back, and a card goes home or
comes back at will once no lower one of its suit lies as it was dealt. All that is left of a
position is how much of each column is still as dealt, so every one can be decided in advance.
"""

import numpy as np

from variants.cards import KING
from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.endless_stock.moving import cards_freed
from variants.solver.general.bits import bit_count


def no_deadlocks(start: Record) -> Array:
    return np.zeros(start["counts"] + 1, bool)


def mark_deadlocks(deal: Record, start: Record, is_lost: Array) -> None:
    find_deadlocks(deal, start, np.zeros(deal["columns"], "i8"), is_lost)


@inlined
def has_room(deal: Record, talon: int, buried: int, anchors: int, spaces: int) -> bool:
    """Whether each card that cannot go home has a target, and so on up to a King with a space."""
    stranded = 0
    for cards in deal.of_suit:
        unmoved = cards & (buried | anchors)
        stranded |= cards & -(unmoved & -unmoved)
    on_show, kings = stranded & ~buried & ~talon, 0
    for pair in (0, 2):
        followers = 0
        for rank in range(KING):
            twins = 3 << 4 * rank + pair
            needed = max(followers, bit_count(on_show & twins))
            if needed > bit_count(twins & ~buried):
                return False
            followers = needed - bit_count(anchors & twins)
        kings += followers
    return kings <= spaces


@compiled
def find_deadlocks(deal: Record, start: Record, dealt_left: Array, is_lost: Array) -> None:
    """Fills `is_lost`, by a node's `counts`, for which `dealt_left` counts up from all zeros."""
    for counts in range(1, len(is_lost)):
        carry, buried, anchors, spaces = 1, 0, 0, 0
        for column in range(deal.columns):
            left = dealt_left[column] + carry
            carry = left > start.dealt_left[column]
            left = dealt_left[column] = 0 if carry else left
            buried |= deal.beneath[column, left]
            anchors |= (left > 0) << deal.dealt[column, max(left - 1, 0)]
            spaces += left == 0
        can_go_on = False
        for column in range(deal.columns):
            left = dealt_left[column]
            if left and not is_lost[counts - deal.radix[column] * cards_freed(deal, column, left)]:
                # The card must find its place before the one beneath it is turned up.
                others = anchors ^ 1 << deal.dealt[column, left - 1]
                can_go_on = has_room(deal, start.in_talon, buried, others, spaces)
                if can_go_on:
                    break
        is_lost[counts] = not can_go_on
