"""The vocabulary in a player's words."""

from variants.language.messages import Phrase


class RuleGroup(Phrase):
    """A heading in the game maker."""

    GAME = "The game"
    DEAL = "The deal"
    STOCK = "The stock"
    PLAY = "The play"


class RuleLabel(Phrase):
    """The label of a field in the game maker. Each is named as its key is."""

    NAME = "Name"
    BASED_ON = "Based on"

    DECKS = "Decks"
    SUITS = "Suits"
    COLUMNS = "Columns"
    DEPTHS = "Cards in each column"
    FACE_DOWN = "Face-down cards in each column"
    FACE_UP = "Deal all cards on the table face up"
    KINGS_SINK = "Kings start at the bottom of their columns"
    CELLS = "Free cells"
    FILLED_CELLS = "Cells that start with a card"
    RESERVES = "Reserve piles"
    RESERVE_DEPTH = "Cards in each reserve pile"
    HIDES_RESERVE = "A reserve pile shows only its top card"
    FOUNDATIONS = "Foundations"
    FOUNDATION_START = "The foundations start with"

    STOCK = "Stock"
    DRAW = "Cards turned at a time"
    PASSES = "Passes through the stock"
    NEEDS_FULL_COLUMNS = "Empty columns must be filled before a deal"
    REDEALS = "Redeals"
    PLAYS_STOCK = "The top card of the stock can be played"

    BUILD = "Build in"
    EITHER_WAY = "Build up as well as down"
    WRAPS = "King and Ace are neighbours"
    MOST_IN_A_COLUMN = "Most cards in a column"
    LIFT = "What moves at once"
    RUN_BUILD = "A run must be in"
    RUNS_NEED_ROOM = "A run moves only if there is room to move it card by card"
    REFILLS = "A space may be filled"
    KINGS_ONLY = "Only a King fills a space"
    LAST_RANK_ONLY = "Only the rank that goes home last fills a space"
    REFILLS_FROM_RESERVE = "The reserve fills a space at once"
    TAKES_BACK = "Cards may come back from the foundations"
    KINGS_LEAVE_ALONE = "A King is removed by itself"
    PAIRS_MUST_TOUCH = "The cards of a pair must touch"


class RuleChoice(Phrase):
    """A choice in a field of the game maker. Each is named as its value is."""

    ANY_SUIT = "Any suit"
    OTHER_COLOUR = "Alternating colours"
    SAME_COLOUR = "One colour"
    SAME_SUIT = "One suit"
    AS_BUILT = "The order of building"

    ONE_CARD = "One card"
    RUN = "A run"
    ANY_GROUP = "Any card, with all that lies on it"
    ONE_CARD_OR_ALL = "One card, or the whole column"

    EVEN = "All the cards, shared out"
    STAIRCASE = "One, two, three and so on"
    ALL_BUT_TOP = "All but the top card"
    UNLIMITED = "No limit"

    IN_SUIT = "Built up in suit, card by card"
    WHOLE_SUITS = "Whole suits, as in Spider"
    NOTHING = "No cards"
    ACES = "The Aces"
    BASE_CARD = "One card, which sets the base rank"

    NONE = "No stock"
    DRAW = "Turns cards onto a waste"
    DEAL_ROUND = "Deals a card to each column"
    REGATHER = "None, but the columns can be redealt in order"
    RESHUFFLE = "None, but the columns can be shuffled and redealt"
