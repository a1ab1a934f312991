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
LIFTS_WHOLE_PILE, LIFTS_LAST_CARD = range(5, 7)
ON_TOP_CARD, BESIDE_NEIGHBOUR, ON_ANYTHING, ON_ANY_COLUMN = range(4)
ON_RIGHT_START, IN_ONE_DIRECTION, WITH_RANK_ABOVE = range(4, 7)
FROM_ANYWHERE, FROM_WASTE, FROM_COLUMNS, RESERVES_FIRST, RESERVES_AT_ONCE = range(5)
ALL_HOME, COLUMNS_CLEARED, ROWS_IN_ORDER, ONE_CARD_LEFT, ONE_IN_EACH_COLUMN = range(5)
PILES_IN_ORDER = 5

NO_STOCK, DRAW, DEAL_ROUND, CLOSE_UP, DEAL_TO_RESERVES = range(5)
REDEAL_FANS, REDEAL_ROWS, REGATHER, ROTATE = range(5, 9)  # which have no pile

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
    ("refilled_next", "u1", 2),  # while that pile is empty
    ("above", "u1"),
    ("first_rank", "u1"),  # counted from 0, as a face's is
    ("spaces_from", "u1"),
    ("holds", "u1"),
    ("at_once", "u1"),
    ("needs_room", "?"),
    ("closes_up", "?"),
    ("doubles_room", "?"),  # while it is empty
    ("is_narrowed", "?"),  # whether more than one card decides what it takes
    ("takes_waste", "?"),  # as a refill
    ("space_takes_one", "?"),
    ("needs_empty_stock", "?"),
    ("rests_after_crossing", "?"),
)

RULEBOOK = record(
    ("pile", PILE, MOST_PILES),  # the columns come first
    ("partners", "i8", FACES),
    ("piles", "i8"),
    ("columns", "i8"),
    ("cells", "i8"),
    ("first_reserve", "i8"),
    ("reserves", "i8"),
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
    ("fills_spaces_first", "?"),
    ("refills_by_choice", "?"),
    ("rest_to_reserves", "?"),
    ("gaps_at_random", "?"),
    ("has_conditions", "?"),
    ("base_is_open", "?"),  # the first card that went home says which it is, if one has
    ("opens_from_reserve", "?"),
    ("has_merci", "?"),
)

MOVE = record(
    ("source", "u1"),
    ("target", "u1"),  # for a merci, the same pile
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
    ("used", "u1"),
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
