"""The search's data.

Two cards of one rank and colour, twins, are alike as targets, and a run can always be moved from
one to the other. So a position need not say which card lies on which: only which cards are face up,
and how much of each column is still as it was dealt.

A card is a bit. Twins are neighbours, and a card's two targets lie four bits above it and its twin.
"""

from variants.cards import RED_SUITS, SUITS, Card
from variants.solver.compiling import record

MOST_COLUMNS, LONGEST_COLUMN, LARGEST_TALON = 7, 7, 24
KINGS, FIRST_TWINS, EVERY_CARD = 0xF << 48, 0x5555555555555, (1 << 52) - 1

# A move is its kind * 64 + its card. The talon is the stock and the waste together.
UNCOVER, SEND_HOME, TALON_TO_COLUMN, TALON_HOME, TAKE_BACK = range(5)
MOST_MOVES, DEEPEST = 48, 20_000

# What the last move was made for, where that limits the next. Others are 1 + a pair of twins.
ANYTHING, A_SPACE, NEXT_OF_SUIT = 0, 27, 28  # the last is followed by one for each other suit

# What is known of a node's `counts`.
UNJUDGED, HOPEFUL, HOPELESS = range(3)

DEAL = record(
    ("dealt", "i8", (MOST_COLUMNS, LONGEST_COLUMN)),
    ("beneath", "i8", (MOST_COLUMNS, LONGEST_COLUMN + 1)),  # the hidden cards, by `dealt_left`
    ("radix", "i8", MOST_COLUMNS),  # of each column's count, in a key
    ("talon", "i8", LARGEST_TALON),  # from the bottom of the waste to the bottom of the stock
    ("place", "i8", 52),  # a card's column, or its index in the talon
    ("suit", "i8", 52),
    ("bit", "i8", (4, 15)),  # by suit and rank, with none for 0 and 14
    ("of_suit", "i8", 4),
    ("safe_at", "i8", (52, 4)),
    ("columns", "i8"),
    ("lot", "i8"),
    ("turn_ends", "i8"),  # a bit at each multiple of the lot
    ("passes", "i8"),  # or 0 for no limit
    ("in_any_order", "?"),  # whether every card of the talon is always within reach
    ("in_talon", "i8"),  # at the start
    # Room for `deadlocks.py` to work in.
    ("pending", "i8", MOST_COLUMNS * LONGEST_COLUMN + 1),
    ("left", "i8", MOST_COLUMNS),
)

NODE = record(
    ("face_up", "i8"),
    ("anchors", "i8"),  # each column's lowest face-up card, unless that is a King on the table
    ("in_talon", "i8"),
    ("talon_left", "i8"),  # the same cards, by their index
    ("turned", "i8"),  # how many lie in the waste, or 0 if that makes no difference
    ("counts", "i8"),  # `dealt_left`, as one number
    ("purpose", "i8"),
    ("dealt_left", "u1", MOST_COLUMNS),  # with the anchor
    ("height", "u1", 4),
    ("redeals", "u1"),  # that are left, where there is a limit
    ("untried", "u1"),
    ("moves", "u2", MOST_MOVES),  # the best comes last
)

PROGRESS = record(
    ("depth", "i8"),
    ("examined", "i8"),
    ("stored", "i8"),
    ("noise", "i8"),  # the state of a generator that stirs the order of the moves, or 0
    # Either of these is unsound, and makes a search good only for finding wins.
    ("never_takes_back", "?"),
    ("always_sends_home", "?"),
    # Shortcuts, which tests switch off one by one.
    ("sends_safe_cards", "?"),
    ("waits_for_a_use", "?"),
)


def bit_of(card: Card) -> int:
    pair = (card.rank + (card.suit in RED_SUITS)) % 2
    return 4 * (card.rank - 1) + 2 * pair + SUITS.index(card.suit) // 2
