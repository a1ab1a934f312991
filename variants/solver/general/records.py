"""The general search's data."""

from variants.solver.compiling import record
from variants.solver.generator.records import FACES, MOVE, STATE, WANTED
from variants.solver.limits import MOST_CARDS, MOST_MOVES, MOST_PILES

# How much of a pile can matter to the rest of the game.
EVERY_CARD, TOP_CARD, ITS_SIZE, ITS_CARDS_IN_ANY_ORDER, NOTHING, ITS_SUIT = range(6)

# How a card lies on another: it moves with it, it may be put there, or neither.
IN_RUN, FITS, ON_HIGHER, ON_LOWER = range(4)

BURIAL_SCALE = 16  # divides the cost of burial, which is a sum of many small parts
WAIT_SCALE = 32  # and likewise that of waiting
MOST_SUPPLIES = 96

# What each feature of a pile adds to a position's cost. `weights.Weights` explains them.
COSTS = record(
    ("link", "i2", (FACES, FACES)),  # by a card, and the one beneath it
    ("base", "i8", FACES),  # by the card at the bottom
    ("burial", "i8", FACES),  # by card, for each break above it
    ("breaks", "i8", MOST_CARDS),
    ("card", "i8"),
    ("face_down", "i8"),
    ("blocked", "i8"),
)
COLUMN_COSTS, WASTE_COSTS, OTHER_COSTS, NO_COSTS = range(4)

PLAN = record(
    ("costs", COSTS, 4),
    ("costs_of", "u1", MOST_PILES),
    ("place_cost", "i8", MOST_PILES),  # while it holds a card
    ("link", "u1", (FACES, FACES)),  # by a card, and the one beneath it
    ("higher", "i8", FACES),  # the faces of the card's suit that go home after it
    ("goal_cost", "i8"),
    ("stock_cost", "i8"),
    ("turn_cost", "i8"),
    ("in_order_cost", "i8"),
    ("dead_gap_cost", "i8"),
    ("match_gain", "i8"),
    ("near_gain", "i8"),
    ("tail_gain", "i8"),
    ("wait_cost", "i8"),
    ("dig_cost", "i8"),
    ("dug_cost", "i8"),
    ("novelty", "i8"),
    ("stage_turns", "i8"),
    ("keeps_runs", "?"),  # in a beam
    # Positions with one key are as good as each other.
    ("matters", "u1", MOST_PILES),
    ("card_salt", "i8", 2 * 64),  # equal for faces that the rules cannot tell apart
    ("pile_salt", "i8", (2, MOST_PILES)),  # while columns are interchangeable, and while not
    ("always_ordered", "?"),
    ("reaches_through_stock", "?"),
    # Cards that go home at once.
    ("safe_at", "u1", (FACES, 4)),
    ("safe_faces", "i8"),
    ("safe_sources", "i8"),
    ("suit_of_home", "u1", MOST_PILES),
    # Sets of faces that must each be played on a card of their own from another set.
    ("needy", "i8", MOST_SUPPLIES),
    ("supply", "i8", MOST_SUPPLIES),
    ("supplies", "i8"),
    # For each place, those that lie over or under it, whose cards are never free together with its.
    ("overlaps", "i8", MOST_PILES),
    ("leave_alone", "i8"),  # faces that need no partner
    ("checks_overlaps", "?"),
    ("turns_to_play", "?"),  # the stock is turned only for the sake of a card from the waste
    ("finds_deadlocks", "?"),
    ("tries_suit_orders", "?"),
    ("collects_suits", "?"),
    ("hosts", "i8", FACES),  # the faces that a card goes on in a column
)

# The easier game in `deadlocks.py`.
FREED = record(
    ("shown", "i8"),  # may come to the top of a pile
    ("hosts", "i8"),  # or of a column
    ("moved", "i8"),  # may leave the card that they lie on
    ("joined", "i8"),  # lie on the next higher card of their suit
    ("wanted", "i8"),
    ("finished", "i8"),
    ("has_space", "i8"),
    ("size", "i8", MOST_PILES),
    ("cards", "u1", (MOST_PILES, FACES)),
)

# And the one in `waits.py`.
EASIER = record(
    ("wanted", "i8", MOST_PILES),  # by each foundation
    ("room", "i8", MOST_PILES),
    ("bottom", "i8", MOST_PILES),  # where each pile on the table lies among a state's cards
    ("top", "i8", MOST_PILES),
    ("filled", "i8"),  # a set of those piles
    ("coming", "u1", MOST_CARDS),  # from the stock, the last first
    ("to_come", "i8"),
    ("aside", "i8"),  # a set of faces
    ("copies", "u1", FACES),  # of each of those
)

# Room to expand one position in.
WORK = record(
    ("wants", WANTED),
    ("freed", FREED),
    ("easier", EASIER),
    ("moves", MOVE, MOST_MOVES),
    ("states", STATE, 3),  # the child, the position with its stock turned, and a spare
    ("pile_key", "i8", MOST_PILES),  # the parent's, for the piles in `appraised`
    ("pile_cost", "i8", MOST_PILES),
    ("appraised", "i8"),
    ("place_of", "u1", FACES),
    ("left_moves_out", "?"),  # so that running out of positions proves nothing
)
CHILD, TURNED, SPARE = range(3)

STEP = record(("before", "i4"), ("move", MOVE))  # a trail of these leads back to the start
