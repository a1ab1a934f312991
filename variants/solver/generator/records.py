"""The generator's data.

A card is its face, 4 * (rank - 1) + suit, with a flag if it is face down. A set of faces, or of
piles, is a mask of bits.
"""

from variants.solver.compiling import record
from variants.solver.limits import MOST_CARDS, MOST_PILES

FACES, FACE, FACE_DOWN = 53, 63, 64
BLANK = 52  # the face of a card that has not been seen, which goes with no other
NONE = 255  # in place of a pile
DEAL = 254  # in place of a move's source

# As the members of the description's enums, in order.
LIFTS_NOTHING, LIFTS_ONE_CARD, LIFTS_RUN, LIFTS_ANY_GROUP, LIFTS_ONE_CARD_OR_ALL = range(5)
ON_TOP_CARD, BESIDE_NEIGHBOUR, ON_ANYTHING, ON_ANY_COLUMN = range(4)
ALL_HOME, COLUMNS_CLEARED, ROWS_IN_ORDER, ONE_CARD_LEFT, ONE_IN_EACH_COLUMN = range(5)
NO_STOCK, DRAW, DEAL_ROUND, CLOSE_UP, REDEAL_FANS, REDEAL_ROWS, REGATHER = range(7)

PILE = record(
    ("followers", "i8", FACES),  # by the card that they go on
    ("run", "i8", FACES),  # the faces that move together with a card that they lie on
    ("starters", "i8"),
    ("covered_by", "i8"),
    ("touches", "i8"),  # the piles that it may be paired with
    ("alike", "i8"),  # the piles that one target names together, such as all the cells
    ("barred", "i8"),  # the piles that take no card from it
    ("lift", "u1"),
    ("builds_on", "u1"),
    ("left_neighbour", "u1"),
    ("refilled_from", "u1"),
    ("holds", "u1"),
    ("at_once", "u1"),
    ("needs_room", "?"),
    ("closes_up", "?"),
    ("doubles_room", "?"),  # while it is empty
)

RULEBOOK = record(
    ("pile", PILE, MOST_PILES),  # the columns come first
    ("partners", "i8", FACES),
    ("piles", "i8"),
    ("columns", "i8"),
    ("cells", "i8"),
    ("first_home", "i8"),
    ("homes", "i8"),
    ("stock", "i8"),
    ("waste", "i8"),
    ("size", "i8"),
    ("goal", "i8"),
    ("row_length", "i8"),
    ("stock_kind", "i8"),
    ("lot", "i8"),  # the cards in one turn of the stock, or in one redealt fan
    ("redeals", "i8"),  # or -1 for no limit
    ("targets", "u1", MOST_PILES),
    ("target_count", "i8"),
    ("has_pairs", "?"),
    ("stock_waits", "?"),  # for the waste to be empty, or for every column to be filled
)

MOVE = record(
    ("source", "u1"),
    ("target", "u1"),
    ("count", "u1"),
    ("partner", "u1"),  # the other pile of a pair
    ("face", "u1"),  # of the deepest card moved
    ("turns", "u1"),  # of an endless stock, which a search makes first to reach the card
)

STATE = record(
    ("key", "i8"),  # these three belong to the searches
    ("cost", "i4"),
    ("trail", "i4"),
    ("shuffle", "u4"),
    ("redeals", "u1"),
    ("start", "u1", MOST_PILES + 1),  # pile p is cards[start[p] : start[p + 1]], bottom first
    ("cards", "u1", MOST_CARDS),
)

# What a position's piles would take, worked out once for all of its moves.
WANTED = record(
    ("wanted", "i8", MOST_PILES),
    ("pile", "u1", MOST_PILES),
    ("count", "i8"),
    ("any_face", "i8"),
    ("filled", "i8"),
)
