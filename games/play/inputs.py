"""What a browser may ask of a game, and its text form.

click PILE [CARD]   a card, or the pile itself
tap PILE CARD       a click that also plays a card which has only one sensible place
double PILE CARD    the second click of a double click
home CARD           send a card to its foundation
move CARD PILE      a drag; to the card's own column, a merci
rewind STEP         undo back to a step
undo, redo, restart, finish, release
safe                send home all that is safe
hint, check, solution   questions for the coach
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from variants.language.messages import Phrase
from variants.rules.variant import Variant


class Verb(StrEnum):
    CLICK = "click"
    TAP = "tap"
    DOUBLE = "double"
    HOME = "home"
    MOVE = "move"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    FINISH = "finish"
    SAFE = "safe"
    RELEASE = "release"
    REWIND = "rewind"
    HINT = "hint"
    CHECK = "check"
    SOLUTION = "solution"


@dataclass(frozen=True)
class Input:
    verb: Verb
    pile: str = ""
    card: int | None = None
    step: int = 0


class Malformed(Phrase):
    INPUT = "{text!r} is not an input."
    PILE = "This game has no pile {pile}."
    CARD = "This game has no card {card}."
    STEP = "This game has no such move."
    FIELD = "The field {name!r} is missing or malformed."
    BATCH = "A batch holds at most {most} inputs."


class MalformedInput(ValueError):
    """No table sends this."""


_VERBS = {verb.value: verb for verb in Verb}
_PILE, _CARD = r"(?P<pile>[a-z][0-9]{0,2})", r"(?P<card>[0-9]{1,3})"
_ARGUMENTS = {
    Verb.CLICK: rf"{_PILE}( {_CARD})?",
    Verb.TAP: rf"{_PILE} {_CARD}",
    Verb.DOUBLE: rf"{_PILE} {_CARD}",
    Verb.HOME: _CARD,
    Verb.REWIND: r"(?P<step>[0-9]{1,6})",
    Verb.MOVE: rf"{_CARD} {_PILE}",
}


def parse_input(text: str, variant: Variant) -> Input:
    word, _, rest = text.partition(" ")
    verb = _VERBS.get(word)
    if not verb or not (match := re.fullmatch(_ARGUMENTS.get(verb, ""), rest)):
        raise MalformedInput(Malformed.INPUT(text=text[:40]))
    pile, card = match.groupdict().get("pile"), match.groupdict().get("card")
    if pile and pile not in variant.slots:
        raise MalformedInput(Malformed.PILE(pile=pile))
    if card and int(card) >= variant.description.size:
        raise MalformedInput(Malformed.CARD(card=card))
    step = int(match.groupdict().get("step", 0))
    return Input(verb, pile or "", int(card) if card else None, step)
