"""How a variant presents itself in the catalogue."""

from dataclasses import dataclass
from typing import NamedTuple

from variants.language.messages import Phrase, Term, wording
from variants.language.translation import cache_by_language


class Family(Phrase):
    """A heading in the catalogue."""

    OPEN = "Open builders"
    CELLS = "Free cells"
    CLASSIC = "Classic builders"
    WHOLE_SUITS = "Whole suits"
    REDEALS = "Games with redeals"
    QUICK = "Pairing and quick games"
    PUZZLES = "Puzzles"
    PICTURES = "Pictures and patterns"
    TWO_DECKS = "Two decks"


class Skill(Phrase):
    ALL = "All skill"
    MOSTLY = "Mostly skill"
    BALANCED = "Skill and luck"
    LITTLE = "Mostly luck"


class SiblingNote(Phrase):
    """How a game stands to its siblings, whose names are `others`."""

    ALSO_PLAYED_AS = "Also played as {others:and}."
    NEVER_REFILLED = "An empty row is never refilled here, unlike in {others:and}."
    REFILLED = "Any card may fill an empty row here, unlike in {others:and}."


@dataclass(frozen=True)
class Sibling:
    """One of several close forms of a game, which share an entry in the catalogue."""

    entry: str
    choice: str
    difference: SiblingNote | None = None  # where it would surprise a player


class Translated(NamedTuple):
    """A game's own words, in one language."""

    name: str
    summary: str
    entry: str  # its own name, if it has no sibling
    choice: str
    also_called: tuple[str, ...]
    best_known_as: str


NAME, SUMMARY, CHOICE = "game name", "game summary", "form of a game"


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

    @property
    def term(self) -> Term:
        """The name, as a parameter."""
        return Term(NAME, self.name)

    @property
    def entry(self) -> str:
        return self.sibling.entry if self.sibling else self.name

    @property
    def names(self) -> list[Term]:
        """All that it is known by."""
        names = self.name, self.entry, *self.also_called, self.best_known_as
        return [Term(NAME, name) for name in names if name]

    @property
    def terms(self) -> list[Term]:
        """All that there is to translate."""
        choice = [Term(CHOICE, self.sibling.choice)] if self.sibling else []
        return [*self.names, *choice, Term(SUMMARY, self.summary)]

    @property
    @cache_by_language()
    def translated(self) -> Translated:
        def worded(context: str, english: str) -> str:
            return english and wording().of(Term(context, english))

        return Translated(
            worded(NAME, self.name),
            worded(SUMMARY, self.summary),
            worded(NAME, self.entry),
            worded(CHOICE, self.sibling.choice if self.sibling else ""),
            tuple(worded(NAME, name) for name in self.also_called),
            worded(NAME, self.best_known_as or self.entry),
        )
