"""How a game presents itself in the catalogue."""

from dataclasses import dataclass
from enum import Enum

from variants.messages import Phrase


class Family(Enum):
    OPEN = "Open builders"
    CELLS = "Free cells"
    CLASSIC = "Classic builders"
    WHOLE_SUITS = "Whole suits"
    REDEALS = "Games with redeals"
    QUICK = "Pairing and quick games"
    PUZZLES = "Puzzles"
    TWO_DECKS = "Two decks"


class Skill(Enum):
    ALL = "All skill"
    MOSTLY = "Mostly skill"
    BALANCED = "Skill and luck"
    LITTLE = "Mostly luck"


class Kinship(Phrase):
    """How a game stands to its siblings, whose names are `others`."""

    ALSO_PLAYED_AS = "Also played as {others:and}."
    NEVER_REFILLED = "An empty row is never refilled here, unlike in {others:and}."
    REFILLED = "Any card may fill an empty row here, unlike in {others:and}."


@dataclass(frozen=True)
class Sibling:
    """One of several close forms of a game, which share an entry in the catalogue."""

    entry: str
    choice: str
    difference: Kinship | None = None  # where it would surprise a player


@dataclass(frozen=True)
class About:
    name: str
    family: Family
    summary: str
    minutes: int  # an estimate of a typical game
    skill: Skill
    sibling: Sibling | None = None
    also_called: tuple[str, ...] = ()
    best_known_as: str = ""  # for the home page, where its own name would not be looked for
