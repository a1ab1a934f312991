"""What a lesson says of each kind of move. Most of it is the rules page's, shared out."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from itertools import chain
from typing import NamedTuple

from variants.assists.effects import turns_up
from variants.assists.ideas import idea_for
from variants.assists.move_kinds import Kind
from variants.assists.steps import Step
from variants.language.messages import Message, Phrase
from variants.rules.variant import Variant
from variants.words.rules_page import the_play
from variants.words.rules_page.foundations import Home
from variants.words.rules_page.phrases import Played
from variants.words.rules_page.reserves import Reserved
from variants.words.rules_page.spaces import Filled


class Taught(Phrase):
    """For the moves that the rules page tells in one breath with another."""

    JUMP = "A card goes on the one just before it, if the two share a suit or a rank."
    LONG_JUMP = "A card may also jump onto the third before it, with the same suit or rank."
    BUILD_UP = "You can build upwards too, on a card that is one rank lower."
    FROM_CELL = "Playing a card from a cell makes room there for another."
    SPACE_AFTER_RESERVE = "Once the reserve is used up, any card may fill an empty {word}."
    SPACE_AFTER_STOCK = "Once the stock and waste are used up, any card may fill an empty {word}."
    FROM_WASTE = "The card that you have turned can be played."
    TAKE_BACK = "A foundation's top card may come back, so that others can be built on it."


class Teaching(NamedTuple):
    rule: list[Message]  # said before the move
    more: list[Message]  # and after it


def _named(kind: type[Phrase], names: str) -> list[Phrase]:
    """A name may end in * to stand for all that start so."""
    return [p for p in kind if any(fnmatchcase(p.name, name) for name in names.split())]


_SPACES = [
    *_named(Played, "ANY_REFILLS KING_REFILLS LAST_RANK_REFILLS INTO_A_SPACE GALLERY_SPACE"),
    *_named(Filled, "BY_A_KING BY_LAST_RANK"),
]
_HOMES = [
    *_named(Played, "HOME_*"),
    *_named(Home, "FROM_BASE_* EACH_* CENTRE_* ONE_* TIMES UP_* TO_THE_HOUR FIRST_* ONLY_ACES"),
    *_named(Home, "STARTS_*"),
]
_DEALS = "DEAL_* ONE_SHORT_DEAL REGATHER CLOSE_UP REDEAL_FANS REDEAL_COLUMNS REDEAL_ROWS* ROTATE"

# Of these, a lesson says those that are on the game's rules page.
_BEFORE: dict[Kind, list[Phrase]] = {
    Kind.PAIR: _named(Played, "PAIR_* MUST_TOUCH OWN_RULES"),
    Kind.SINGLE: [Played.KING_ALONE],
    Kind.PLAY: _named(Played, "ONTO_WASTE WASTE_TAKES ONTO_FOUNDATION FOUNDATION_TAKES"),
    Kind.DISCARD: [Played.OUTRANKED],
    Kind.GAP: [Played.GAP, Played.GAP_TAKES],
    Kind.ROW_START: [Played.GAP_AT_START],
    Kind.BASE: [Home.CHOOSE_BASE, Home.OPEN_FROM_RESERVE],
    Kind.DIRECTION: [Home.CHOOSE_DIRECTION],
    Kind.HOME: _HOMES,
    Kind.OTHER_HOME: _named(Home, "OTHERS_* DOWN_FROM_KING"),
    Kind.NEXT_HOME: [Home.NEXT_STARTS],
    Kind.RANK_ABOVE: [Home.RANK_ABOVE],
    Kind.BUILD: _named(Played, "DOWN_IN_* EITHER_IN_* GALLERY GALLERY_ROW"),
    Kind.CORNER: [Played.KING_ON_ACE, Played.WRAPS],
    Kind.GROUP: _named(Played, "RUN* LIFT_A_RUN ANY_GROUP ONE_CARD_OR_ALL WHOLE_PILE"),
    Kind.TO_CELL: [Played.CELLS],
    Kind.TO_RESERVE: _named(Reserved, "POCKET POCKET_OPENS TAKES_ANY STOCK_REFILLS"),
    Kind.FROM_RESERVE: [
        *_named(Played, "RESERVE RESERVES"),
        *_named(Reserved, "TOPS_PLAY* TOP_GOES_HOME ONLY_REFILLS POCKET_GIVES*"),
    ],
    Kind.REFILL: [Played.RESERVE_REFILLS, *_named(Filled, "*_REFILLS")],
    Kind.SPACE: _SPACES,
    Kind.DRAW: [Played.DRAW, Played.DISCARD],
    Kind.FROM_WASTE: [Played.WASTE_PLAYS, Played.FREE_CARDS_AND_STOCK],
    Kind.PARK: [Played.PARKS, Filled.BY_THE_WASTE],
    Kind.TURN_OVER: [Played.PASSES, Played.ENDLESS],
    Kind.DEAL: _named(Played, f"{_DEALS} REDEALS"),
    Kind.WHOLE_SUIT: [Played.WHOLE_SUITS],
    Kind.CROSS: _named(Home, "CROSSES*"),
    Kind.MERCI: _named(Played, "MERCI*"),
}
_AFTER: dict[Kind, list[Phrase]] = {
    Kind.PAIR: _named(Played, "CARD_VALUES FREE_CARDS WRAPS DOES_NOT_WRAP"),
    Kind.PLAY: _named(Played, "ANY_FIRST DOES_NOT_WRAP NOTHING_ON ONLY_ON"),
    Kind.GAP: [Played.DEAD_GAP],
    Kind.JUMP: [Played.CLOSES_UP],
    Kind.DIRECTION: [Played.WRAPS],
    Kind.HOME: [
        *_named(Played, "STAYS_HOME ONE_IN_A_PLACE"),
        *_named(Home, "IN_SUIT IN_ANY_SUIT ACE_ON_KING KING_ON_ACE STANDS_ALONE"),
    ],
    Kind.OTHER_HOME: [Home.MEET, Filled.WASTE_REFILLS],
    Kind.BUILD: _named(Played, "ONE_CARD HOLDS NO_REFILLS GALLERY_MOVES"),
    Kind.BUILD_UP: [Played.DOES_NOT_WRAP],
    Kind.GROUP: _named(Played, "ROOM_*"),
    Kind.REFILL: [Played.THEN_NO_REFILLS],
    Kind.SPACE: [Played.WRONG_START, *_named(Filled, "BY_ONE_CARD FROM_* RESERVES_*")],
    Kind.DRAW: [Played.ONE_PASS, Played.PLACE_FIRST],
    Kind.PARK: [Played.PARKED, Filled.LAST_BY_RANK],
    Kind.DEAL: _named(
        Played,
        "NOT_WITH_A_SPACE SPACES_FIRST LAST_TO_RESERVES CLOSE_UP_ANY_TIME STOCK_REFILLS"
        " REDEAL_REFILLS",
    ),
}
_OTHERWISE: dict[Kind, Phrase] = {
    Kind.JUMP: Taught.JUMP,
    Kind.LONG_JUMP: Taught.LONG_JUMP,
    Kind.BUILD_UP: Taught.BUILD_UP,
    Kind.FROM_CELL: Taught.FROM_CELL,
    Kind.SPACE: Taught.SPACE_AFTER_RESERVE,
    Kind.FROM_WASTE: Taught.FROM_WASTE,
    Kind.TAKE_BACK: Taught.TAKE_BACK,
}


def teachings(variant: Variant, examples: Iterable[tuple[str, Step]]) -> list[Teaching]:
    """For each topic with its move. A sentence that suits two goes to the first."""
    unsaid, word, found = [*chain(*the_play(variant))], variant.description.word, []

    def take(*phrases: Phrase) -> list[Message]:
        taken = [sentence for sentence in unsaid if sentence.phrase in phrases]
        unsaid[:] = [sentence for sentence in unsaid if sentence not in taken]
        return taken

    for topic, step in examples:
        turned = take(Played.TURNS_UP) if step.lifted and turns_up(variant, step) else []
        if topic not in list(Kind):
            found.append(Teaching([idea_for(variant)(word=word)], turned))
            continue
        kind = Kind(topic)
        otherwise = _OTHERWISE.get(kind, Played.OWN_RULES)
        if kind is Kind.SPACE and take(Filled.THEN_BY_ANY):
            otherwise = Taught.SPACE_AFTER_STOCK
        rule = take(*_BEFORE.get(kind, ())) or [otherwise(word=word)]
        found.append(Teaching(rule, [*turned, *take(*_AFTER.get(kind, ()))]))
    return found
