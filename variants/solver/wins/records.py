"""The records that the compiled search works on.

Numba passes a NumPy record as a bare pointer and copies it in one go, which tuples of arrays
cannot match. A card is its index in the variant's unshuffled pack. A pile is a chain from its top
card down, so a move of any number of cards changes one link.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

MAX_CARDS, MAX_COLUMNS, MAX_FOUNDATIONS = 104, 10, 8

# Piles after the columns, then targets that are not piles.
WASTE, STOCK, HOME, DEALT = range(MAX_COLUMNS, MAX_COLUMNS + 4)

NO_CARD = MAX_CARDS
FACE_DOWN = 128  # on a link, says that the card below is face down: moving off it turns it up
CARD_BITS = FACE_DOWN - 1

# How a card lies on another: it moves with it, it may be put there, or neither.
IN_RUN, FITS, ON_HIGHER, ON_LOWER = range(4)

BURIAL_SCALE = 16  # divides the cost of burial, which is a sum of many small parts

MOVE = np.dtype(
    [
        ("card", "u1"),  # the deepest card moved
        ("target", "u1"),  # DEALT for using the stock
        ("turns", "u1"),  # of an endless stock, made first to reach the card
    ]
)

NODE = np.dtype(
    [
        ("key", "u8"),  # equal for positions that differ in nothing that matters
        ("pile_key", "u8", STOCK),
        ("parent", "i4"),
        ("cost", "i2"),  # how far a win seems
        ("pile_cost", "i2", STOCK),
        ("cards_left", "u1"),
        ("move", MOVE),  # from the parent
        ("top", "u1", STOCK + 1),
        ("below", "u1", MAX_CARDS),
        ("height", "u1", MAX_FOUNDATIONS),
    ],
    align=True,
)

# What each feature of a pile adds to a position's cost.
COSTS = np.dtype(
    [
        ("link", "i2", ON_LOWER + 1),
        ("base", "i2", MAX_CARDS),  # by the card at the bottom
        ("burial", "i2", MAX_CARDS),  # by card, for each break above it
        ("breaks", "i2", MAX_CARDS),  # by the number of links not in a run
        ("card", "i2"),
        ("face_down", "i2"),
        ("blocked", "i2"),  # a card under a higher one of its suit
    ],
    align=True,
)

GAME = np.dtype(
    [
        ("face_bit", "u8", MAX_CARDS),  # twins share one
        ("higher_bits", "u8", MAX_CARDS),  # the higher faces of the card's suit
        ("pile_salt", "u8", STOCK),  # equal for piles that are interchangeable
        ("face_salt", "u8", MAX_CARDS),
        ("costs", COSTS, 2),  # of a column, and of the waste
        ("waste_credit", "i2"),
        ("link", "u1", (MAX_CARDS, MAX_CARDS)),  # by card and host
        ("rank", "u1", MAX_CARDS),
        ("belongs", "u1", (MAX_CARDS, MAX_FOUNDATIONS)),
        ("waits_for", "u1", (MAX_CARDS, MAX_FOUNDATIONS)),  # its own suit, and those it can host
        ("fills_space", "u1", MAX_CARDS),
        ("columns", "u1"),
        ("draw", "u1"),  # cards turned onto the waste; 0 deals one to each column
        ("endless", "?"),
        ("lifts_runs", "?"),
        ("lifts_groups", "?"),
        ("assembles", "?"),  # whole suits leave the columns, rather than single cards
    ],
    align=True,
)

# Compiled code reads a record's fields as attributes, which a type checker cannot follow.
Record: TypeAlias = Any
Game: TypeAlias = Record
Node: TypeAlias = Record
Records: TypeAlias = NDArray[np.void]
