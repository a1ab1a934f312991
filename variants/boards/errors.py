"""What is said about a board that was pasted."""

from collections.abc import Iterable
from functools import reduce

from variants.cards import Card
from variants.messages import Message, Phrase


class BoardError(ValueError):
    """The text is not a board. The message names the card or the line at fault."""


class Fault(Phrase):
    """Why a pasted board cannot be read. Notation, such as t1:, AS or "shuffle: 1", stays."""

    ON_LINE = "Line {number}: {fault}"
    ALONE = "{fault:capital}"
    BOTH = "{fault}. {next}"
    CARD = "{card} ({code})"

    TOO_LARGE = "That is too large to be a board: the limit is 64 KB"
    NO_CARDS = "There are no cards here. Give one line of cards for each column"
    NO_PILES = "Start each line with its pile, such as t1: for the first column"
    NO_BASE = "Give the foundations, whose first card sets the base rank"
    TOO_OFTEN = "Given too often: the {list}"
    MISSING = "Missing: the {list}"
    MANY_MISSING = "Missing: the {list} and {others} more"
    TITLE = "Line {number} was taken for a title"
    REDEALS = "{game} counts at most {most} redeals"
    NO_SHUFFLE = (
        'The next redeal depends on the shuffle. Give a line such as "shuffle: 1" to choose one, '
        'or "redeals: {most}" if none is left'
    )
    WHICH_WAY = (
        "It is not clear which way these lines run. Only a whole deal can be read in rows across "
        "the table ({wanted} cards; these have {given}). Give one line for each {word}, and start "
        "each with a colon"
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
    EMPTY_WASTE = "the waste needs a card"
    WRONG_START = "{code} starts with {rank:a}"
    CANNOT_TAKE = "{code} cannot take the {card} there"


class Remark(Phrase):
    """How a pasted board was understood."""

    IN_ROWS = (
        "The board was read in rows, as it has the shape of a deal: each line gave one card to "
        "each {word}, from the left, starting with the bottom cards."
    )


def on_line(number: int, fault: Message) -> BoardError:
    return BoardError(Fault.ON_LINE(number=number, fault=fault))


def together(faults: list[Message]) -> BoardError:
    return BoardError(reduce(lambda first, then: Fault.BOTH(fault=first, next=then), faults))


def with_codes(cards: Iterable[Card]) -> tuple[Message, ...]:
    return tuple(Fault.CARD(card=card, code=str(card)) for card in cards)
