"""How a game presents itself in the catalogue."""

from dataclasses import dataclass
from enum import Enum


class Family(Enum):
    OPEN = "Open builders"
    CELLS = "Free cells"
    CLASSIC = "Classic builders"
    REDEALS = "Games with redeals"
    QUICK = "Pairing and quick games"
    TWO_DECKS = "Two decks"


class Skill(Enum):
    ALL = "All skill"
    MOSTLY = "Mostly skill"
    BALANCED = "Skill and luck"
    LITTLE = "Mostly luck"


@dataclass(frozen=True)
class Sibling:
    """One of several close forms of a game, which share an entry in the catalogue."""

    entry: str
    choice: str
    # Where the difference would surprise a player: a sentence that the other form's name ends.
    difference: str = ""


@dataclass(frozen=True)
class About:
    name: str
    family: Family
    summary: str
    minutes: int  # an estimate of a typical game
    skill: Skill
    sibling: Sibling | None = None
