"""The numbers of the features. They say nothing of any one variant.

A network's weights are rows by these numbers, so add a group only at the end, where the networks
that were fitted before it ignore it. Any other change means training every variant again.
"""

from math import prod

from variants.cards import KING
from variants.solver.limits import MOST_PILES

FAR = 7  # a card's distance from home is counted only so far
ON_BLANK, ON_TABLE = 4, 5  # after the ways in which a card can lie on another
STAGES = 12
_sizes: list[int] = []


def _group(*sizes: int) -> int:
    """The first number of a group of features, which has one for each combination."""
    _sizes.append(prod(sizes))
    return sum(_sizes[:-1])


ALWAYS = _group(1)
RUN = _group(6)  # by what it lies on
RUN_LIES = _group(KING, 6, 4)  # its first card's rank, what it lies on, the runs above it
RUN_SPANS = _group(KING, KING)  # that rank, and its length
RUN_LENGTH = _group(KING, 4)  # and the runs above it
BURIED = _group(FAR + 1, 6, 2)  # distance from home, what is above, a higher one of its suit too
COLUMN_BLANKS = _group(7, 2)  # and whether one is on top
COLUMN_SHAPE = _group(7, 7)  # blanks and runs
ON_TOP = _group(KING, 2)  # of a column, and whether that is all one run
SPARE_RANK = _group(3, KING, 4)  # in the stock, the waste or elsewhere, and how hard to reach
SPARE_WANTED = _group(3, FAR + 1, 4)
SPARE_ORDER = _group(4)  # how a card of the waste lies on the last
SPARE_BLANK = _group(2)  # in a reserve, and whether on top
PLACE_FILLED = _group(MOST_PILES)
PLACE_HOLDS = _group(KING + 1, 2)  # a rank or a blank, and whether it is covered
PLACE_IN_ROW = _group(KING, 4)  # how far along, and a dead gap, a gap, a follower or none of these
UNSEEN_RANK = _group(KING)
CARDS_LEFT = _group(27)
STOCK_LEFT = _group(3, STAGES + 1)  # by the redeals used
SPACES = _group(5, 4)  # by the blanks on show
FITTING = _group(9, 4)  # the share of unseen cards that could be played, by the blanks on show
HELPING = _group(9, 4)  # the share on which a free card could be played
PLACE_WANTED = _group(FAR + 1, 2)  # its card's distance from home, and whether a twin is in another
RIGHT_START = _group(5)  # the cards of a pile that is begun as it must end, or none
RESERVE_ORDER = _group(
    4, 2
)  # how a card lies on the last, and whether it is over one that it awaits
LONG_HOME = _group(KING + 1)  # how full a foundation is that goes round more than once
FEATURES = sum(_sizes)
