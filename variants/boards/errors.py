"""What is said about a board that was pasted."""

from functools import reduce

from variants.cards import Card
from variants.language.messages import Message, Phrase

MOST_LISTED = 8


class BoardError(ValueError):
    """The text is not a board. The message names the card or the line at fault."""


class Fault(Phrase):
    """Why a pasted board cannot be read. Notation, such as t1:, AS or "shuffle: 1", stays."""

    ON_LINE = "Line {number}: {fault}"
    ALONE = "{fault:capital}"
    BOTH = "{fault}. {next}"
    CARD = "{card} ({code})"

    TOO_LARGE = "That is too large to be a board: the limit is 64 KB"
    OTHER_FORMAT = (
        "This looks like {name}, which cannot be read as a board. Give plain text, with one line "
        "of cards for each pile"
    )
    NO_CARDS = "There are no cards here. Give one line of cards for each column"
    NO_PILES = "Start each line with its pile, such as t1: for the first column"
    NO_BASE = "Give the foundations, whose first card sets the base rank"
    TOO_OFTEN = "Given too often: the {list}"
    MANY_TOO_OFTEN = "Given too often: the {list} and {others} more"
    MISSING = "Missing: the {list}"
    MANY_MISSING = "Missing: the {list} and {others} more"
    WRONG_COUNT = (
        "The count does not add up. Cards that are not listed: {missing}. Cards given as ??: "
        "{unknown}. Write one ?? for each card that you do not know, in the stock too"
    )
    NOT_PLAYABLE = "A board with ?? can be checked, but not played, since that needs every card"
    TITLE = "Line {number} was taken for a title or a remark"
    REDEALS = "{game} counts at most {count} redeal", "{game} counts at most {count} redeals"
    NO_SHUFFLE = (
        'The next redeal depends on the shuffle. Give a line such as "shuffle: 1" to choose one, '
        'or "redeals: {most}" if none is left'
    )
    WHICH_WAY = (
        "It is not clear which way these lines run. If each is one {word}, start each with a "
        'colon. If they run across the table, put "{code}" on a line above them, and write - for '
        "each gap"
    )
    TWO_ABREAST = (
        "Each line seems to hold two rows, as on the screen. Give one line for each of the {piles} "
        "{word:plural}, bottom card first, and start each with a colon"
    )


class LineFault(Phrase):
    """What is wrong with one line of a pasted board. It follows "Line 3: ". Notation stays."""

    NOT_A_CARD = "{text} is not a card. Write them like AS, 7H and TD or 10D"
    NOT_A_FOUNDATION = "{text} is not a foundation, such as H-5 or H-0"
    NOT_A_NUMBER = "this needs one whole number"
    MIXED_CASE = (
        "{text} mixes upper and lower case, so it could be face up or face down. Write a face-up "
        "card in upper case, and a face-down one in lower case"
    )
    OUT_OF_LINE = (
        "these cards do not line up with those above. Give one card for each {word}, and write - "
        "for each gap"
    )
    OUT_OF_ORDER = "the lines are not numbered in order"
    NAME_FOUNDATIONS = "give each foundation on a line of its own, such as f1:, with all its cards"
    NO_PILE_NAMED = "start each line with its pile, such as t1:"
    NO_SUCH_PILE = "{game} has no pile {code}"
    PILE_TWICE = "{code} is given twice"
    FOUNDATION_TWICE = "the {suit} foundation is given twice"
    TWICE_HERE = "the {card} ({code}) appears twice. It is also on this line"
    TWICE = "the {card} ({code}) appears twice. It is also on line {number}"
    NO_CELLS = "too many free cells. {game} has none"
    TOO_MANY_CELLS = "too many free cells. {game} has {most}"
    TOO_MANY_COLUMNS = "too many {word:plural}. {game} has {most}"
    ONE_LINE = "all the cards are on one line. Give one line for each of the {piles} {word:plural}"
    TOO_LONG = (
        "{size} cards are too many for one {word}. Give one line for each of the {piles} "
        "{word:plural}"
    )
    OVERFULL = "{code} has too many cards. It holds {most}"
    FACE_DOWN_ON_TOP = "a face-down card, in lower case, cannot lie on a face-up one"
    NONE_HIDDEN = "these cards lie face up, so write each one in place of ??"
    UNKNOWN_ON_TOP = "nothing covers the top card of {code}, so write that card in place of ??"
    UNKNOWN_ON_FACE_UP = (
        "?? is a face-down card, and cannot lie on a face-up one in {code}. Give the bottom card "
        "first"
    )
    EMPTY_WASTE = "the waste needs a card"
    WRONG_START = "{code} starts with {rank:a}"
    CANNOT_TAKE = "{code} cannot take the {card} there"


class Remark(Phrase):
    """How a pasted board was understood."""

    IN_ROWS = (
        "The board was read in rows, as it has the shape of a deal: each line gave one card to "
        "each {word}, from the left, starting with the bottom cards."
    )
    ACROSS = (
        "The board was read in rows: each line gave one card or gap to each {word}, from the left, "
        "starting with the bottom cards."
    )
    NEXT_CARD = "The stock was read with the {card} on top, to be dealt next."
    NEXT_UNKNOWN = "The stock was read with an unknown card on top, to be dealt next."
    OWN_SHUFFLE = (
        "The board does not say how its redeals are shuffled, so they may differ from yours, and "
        "so may the verdict."
    )


def on_line(number: int, fault: Message) -> BoardError:
    return BoardError(Fault.ON_LINE(number=number, fault=fault))


def together(faults: list[Message]) -> BoardError:
    return BoardError(reduce(lambda first, then: Fault.BOTH(fault=first, next=then), faults))


def listed(cards: list[Card], few: Fault, many: Fault) -> Message:
    """All the cards, or the first ones and how many more."""
    named = tuple(Fault.CARD(card=card, code=str(card)) for card in cards[:MOST_LISTED])
    others = len(cards) - len(named)
    return many(list=named, others=others) if others else few(list=named)
