"""The compiled search's data: NumPy records, which Numba passes as plain pointers."""

from variants.solver.compiling import record
from variants.solver.limits import MOST_OPEN_CELLS, MOST_OPEN_COLUMNS, MOST_OPEN_RESERVES

# A card is 4 * (rank - 1) + suit. What a card lies on is another card, or one of these.
CARDS = 52
TABLE, IN_CELL, HOME = 52, 53, 54
NOTHING = TABLE  # the top of an empty column, or the content of an empty cell
FIRST_KING = 48

# A move's source or target is a column's index, FIRST_CELL plus a cell's, or FOUNDATIONS.
MOST_COLUMNS, MOST_CELLS = MOST_OPEN_COLUMNS, max(MOST_OPEN_CELLS, MOST_OPEN_RESERVES)
FIRST_CELL = MOST_COLUMNS
FOUNDATIONS = FIRST_CELL + MOST_CELLS

NO_KIND = CARDS  # the kind of follower that an Ace takes

RULEBOOK = record(
    ("columns", "i8"),
    ("cells", "i8"),
    ("has_reserves", "?"),  # in place of cells: each starts with a card, and takes no other
    ("moves_runs", "?"),
    ("refills", "?"),
    ("kings_only", "?"),
    # Cards with the same targets are of one kind. A card goes on a target that `takes` its `kind`.
    ("kind", "u1", CARDS + 3),
    ("takes", "u1", CARDS + 3),
    # [card, suit]: the height that the suit's foundation needs before the card is safe to send.
    ("safe_at", "u1", (CARDS, 4)),
    ("hash", "u8", (CARDS, CARDS + 3)),  # random keys for (card, what it lies on)
    # Shortcuts, which tests switch off one by one.
    ("sends_safe_cards", "?"),
    ("keeps_lone_cards", "?"),
    ("finds_deadlocks", "?"),
    ("pools_cards", "?"),
    ("lends_reserves", "?"),
)

STATE = record(
    ("key", "u8"),
    ("under", "u1", CARDS),  # alone, this says everything but the order of columns and cells
    ("top", "u1", MOST_COLUMNS),
    ("cell", "u1", MOST_CELLS),
    ("height", "u1", 4),
    # Worked out for each column, and inherited from the parent for those that a move leaves alone.
    ("share", "i2", MOST_COLUMNS),  # of the score
    ("breaks", "u1", MOST_COLUMNS),
    ("kept", "u1", MOST_COLUMNS),  # as in OUTLINE
    ("group", "i4"),
    # How the search reached it.
    ("source", "u1"),
    ("target", "u1"),
    ("count", "u1"),
    ("effort", "i2"),  # moves so far that were not to a foundation
    ("idle", "i2"),
    ("parent", "i4"),
    ("next_in_queue", "i4"),
)

MOVE = record(("source", "u1"), ("target", "u1"), ("count", "u1"), ("card", "u1"), ("onto", "u1"))

# The columns as they were when the search began.
ROOT = record(
    ("cards", "u1", (MOST_COLUMNS, CARDS)),
    ("length", "u1", MOST_COLUMNS),
    ("column_of", "u1", CARDS),
    ("depth_of", "u1", CARDS),  # CARDS for a card that is not in a column
    ("in_reserve", "i8"),  # a bit for each card
)

# A state seen from afar: the foundations, and how much of each root column is still in place.
OUTLINE = record(
    ("kept", "u1", MOST_COLUMNS),
    ("height", "u1", 4),
    ("next_choice", "u1"),
    ("group", "i4"),
    ("homeless", "i1", CARDS + 1),  # for each kind, loose cards less the targets that take it
    ("trial", "i1", CARDS + 1),  # room to change those in
    ("spaces", "i4"),
    ("overflow", "i4"),
    ("king_overflow", "i4"),
)

# All the states with one outline.
GROUP = record(("key", "i8"), ("visits", "i4"), ("turns", "u2"), ("fate", "u1"))
UNDECIDED, HOPELESS, HOPEFUL = 0, 1, 2

FEATURES = (
    "effort",  # moves made
    "cards_out",  # cards not yet home
    "over_lower",  # cards that lie above a lower card
    "over_own_suit",  # cards that lie above a lower card of their suit, and so must move
    "blocking_runs",  # as over_lower, counting each run once
    "breaks",  # cards that lie on a card that could not take them
    "next_depth",  # cards above those that the foundations need next
    "lowest_depth",  # the same, for the lowest foundations only
    "low_depth",  # cards above each card within four ranks of going home, by nearness, in quarters
    "easiest_column",  # breaks in the column that has fewest
    "mobile",  # top cards that have a target
    "unmoved",  # cards still where the search found them
    "spaces",  # empty columns
    "no_space",  # 1 when no column or cell is empty
    "full_cells",
    "uneven",  # the gap between the highest foundation and the lowest
    "idle",  # moves made that shifted a card with nothing wanted beneath it
    "novelty",  # for each state already seen with the same outline, in sixteenths
)
WEIGHTS = record(
    *((feature, "i8") for feature in FEATURES),
    ("queues", "i8"),
    ("judging", "i8"),  # outlines tried in judging an outline, for each state expanded; or 0
)
ONE_QUEUE, BY_EFFORT, BY_PROGRESS = range(3)

QUEUES = 128
PROGRESS = record(
    ("stored", "i8"),  # states in memory
    ("examined", "i8"),  # those, and the outlines tried
    ("queue", "i8"),  # whose turn it is
    ("waiting", "i4", QUEUES),
    ("best_bucket", "i4", QUEUES),
    ("occupied", "i8", QUEUES),  # a bit for each block of 32 buckets that may hold a state
    ("most_effort", "i8"),  # longer lines are of no interest
    ("was_cut", "?"),  # and one was met, so running out of states proves nothing
    ("winner", "i8"),
)
