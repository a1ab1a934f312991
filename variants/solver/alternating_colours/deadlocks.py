"""Losses that show in an easier game, and that a search would be slowest to prove.

In that game a card from the talon may be borrowed as a target and put back, and a card goes home or
comes back at will once no lower one of its suit lies as it was dealt. All that is left of a
position is how much of each column is still as dealt, so there are few, and each is decided once.
"""

import numpy as np

from variants.cards import KING
from variants.solver.alternating_colours.moving import cards_freed
from variants.solver.alternating_colours.records import HOPEFUL, HOPELESS, UNJUDGED
from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.general.bits import bit_count
from variants.solver.generator.piles import as_int


def unjudged(start: Record) -> Array:
    """A table of fates, by a node's `counts`, which all the searches from one start can share."""
    return np.full(start["counts"] + 1, UNJUDGED, "u1")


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
def judge(deal: Record, fates: Array, counts: int) -> int:
    """Fills in the fate of some `counts`, or returns others on which that depends."""
    buried = anchors = spaces = 0
    digits = counts
    for column in range(deal.columns - 1, -1, -1):
        left = deal.left[column] = digits // deal.radix[column]
        digits -= left * deal.radix[column]
        buried |= deal.beneath[column, left]
        anchors |= (left > 0) << deal.dealt[column, max(left - 1, 0)]
        spaces += left == 0
    fate = HOPELESS if counts else HOPEFUL
    for column in range(deal.columns):
        left = deal.left[column]
        after = counts - deal.radix[column] * cards_freed(deal, column, left)
        if left and fate == HOPELESS and fates[after] != HOPELESS:
            # The card must find its place before the one beneath it is turned up.
            others = anchors ^ 1 << deal.dealt[column, left - 1]
            if has_room(deal, deal.in_talon, buried, others, spaces):
                if fates[after] == UNJUDGED:
                    return as_int(after)
                fate = HOPEFUL
    fates[counts] = fate
    return counts


@inlined
def is_deadlocked(deal: Record, fates: Array, counts: int) -> bool:
    depth, deal.pending[0] = 0, counts
    while fates[counts] == UNJUDGED:
        needed = judge(deal, fates, deal.pending[depth])
        if needed == deal.pending[depth]:
            depth -= 1
        else:
            depth += 1
            deal.pending[depth] = needed
    return bool(fates[counts] == HOPELESS)
