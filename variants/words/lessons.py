"""What a lesson says of each kind of move. Most of it is the rules page's, shared out."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from variants.assists.effects import turns_up
from variants.assists.foresight import Step
from variants.assists.ideas import idea_for
from variants.assists.move_kinds import Kind
from variants.language.messages import Message, Phrase
from variants.rules.variant import Variant
from variants.words.rules_page import the_play
from variants.words.rules_page.phrases import Played


class Taught(Phrase):
    """For the moves that the rules page tells in one breath with another."""

    JUMP = "A card goes on the one just before it, if the two share a suit or a rank."
    LONG_JUMP = "A card may also jump onto the third before it, with the same suit or rank."
    BUILD_UP = "You can build upwards too, on a card that is one rank lower."
    FROM_CELL = "Playing a card from a cell makes room there for another."
    SPACE_AFTER_RESERVE = "Once the reserve is used up, any card may fill an empty {word}."
    FROM_WASTE = "The card that you have turned can be played."
    TAKE_BACK = "A foundation's top card may come back, so that others can be built on it."


class Teaching(NamedTuple):
    rule: list[Message]  # said before the move
    more: list[Message]  # and after it


def _named(names: str) -> list[Played]:
    return [Played[name] for name in names.split()]


_BUILDS = [phrase for phrase in Played if phrase.name.startswith(("DOWN_IN_", "EITHER_IN_"))]
_RUNS = [phrase for phrase in Played if phrase.name.startswith("RUN")]
_PAIRS = [phrase for phrase in Played if phrase.name.startswith("PAIR_")]
_HOMES = [phrase for phrase in Played if phrase.name.startswith("HOME_")]

# Of these, a lesson says those that are on the game's rules page.
_BEFORE: dict[Kind, list[Played]] = {
    Kind.PAIR: [*_PAIRS, *_named("MUST_TOUCH OWN_RULES")],
    Kind.SINGLE: _named("KING_ALONE"),
    Kind.PLAY: _named("ONTO_WASTE WASTE_TAKES ONTO_FOUNDATION FOUNDATION_TAKES"),
    Kind.DISCARD: _named("OUTRANKED"),
    Kind.GAP: _named("GAP GAP_TAKES"),
    Kind.ROW_START: _named("GAP_AT_START"),
    Kind.HOME: _HOMES,
    Kind.BUILD: _BUILDS,
    Kind.CORNER: _named("KING_ON_ACE WRAPS"),
    Kind.GROUP: [*_RUNS, *_named("LIFT_A_RUN ANY_GROUP ONE_CARD_OR_ALL")],
    Kind.TO_CELL: _named("CELLS"),
    Kind.FROM_RESERVE: _named("RESERVE RESERVES"),
    Kind.REFILL: _named("RESERVE_REFILLS"),
    Kind.SPACE: _named("ANY_REFILLS KING_REFILLS LAST_RANK_REFILLS INTO_A_SPACE"),
    Kind.DRAW: _named("DRAW DISCARD"),
    Kind.FROM_WASTE: _named("WASTE_PLAYS FREE_CARDS_AND_STOCK"),
    Kind.PARK: _named("PARKS"),
    Kind.TURN_OVER: _named("PASSES ENDLESS"),
    Kind.DEAL: _named(
        "DEAL_A_ROUND DEAL_ONTO_SPACES ONE_SHORT_DEAL REGATHER CLOSE_UP"
        " REDEAL_FANS REDEAL_COLUMNS REDEAL_ROWS REDEALS"
    ),
    Kind.WHOLE_SUIT: _named("WHOLE_SUITS"),
}
_AFTER: dict[Kind, list[Played]] = {
    Kind.PAIR: _named("CARD_VALUES FREE_CARDS WRAPS DOES_NOT_WRAP"),
    Kind.PLAY: _named("DOES_NOT_WRAP NOTHING_ON ONLY_ON"),
    Kind.GAP: _named("DEAD_GAP"),
    Kind.JUMP: _named("CLOSES_UP"),
    Kind.HOME: _named("STAYS_HOME"),
    Kind.BUILD: _named("ONE_CARD HOLDS NO_REFILLS"),
    Kind.BUILD_UP: _named("DOES_NOT_WRAP"),
    Kind.GROUP: _named("ROOM_IN_CELLS ROOM_DOUBLES"),
    Kind.REFILL: _named("THEN_NO_REFILLS"),
    Kind.DRAW: _named("ONE_PASS PLACE_FIRST"),
    Kind.PARK: _named("PARKED"),
    Kind.DEAL: _named("NOT_WITH_A_SPACE CLOSE_UP_ANY_TIME STOCK_REFILLS REDEAL_REFILLS"),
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

    def take(*phrases: Played) -> list[Message]:
        taken = [sentence for sentence in unsaid if sentence.phrase in phrases]
        unsaid[:] = [sentence for sentence in unsaid if sentence not in taken]
        return taken

    for topic, step in examples:
        turned = take(Played.TURNS_UP) if step.lifted and turns_up(variant, step) else []
        if topic not in list(Kind):
            found.append(Teaching([idea_for(variant)(word=word)], turned))
            continue
        kind = Kind(topic)
        rule = take(*_BEFORE.get(kind, ())) or [_OTHERWISE.get(kind, Played.OWN_RULES)(word=word)]
        found.append(Teaching(rule, [*turned, *take(*_AFTER.get(kind, ()))]))
    return found
