"""What is said to a player, as a code with parameters until the moment that it is shown.

A phrase is one whole sentence or name. Its parameters are numbers, cards, ranks and names, never
parts of a sentence, so that another language can put them in its own order and forms:

    {card}  7 of hearts     {rank:a}  an 8      {ranks:or}  a Queen or an Ace
    {word}  column          {word:plural}       {pile:capital}  Column 3
"""

from dataclasses import dataclass
from enum import Enum
from string import Formatter
from typing import Any

from variants.cards import SUIT_NAMES, Card, a_rank, rank_name


class Phrase(Enum):
    """A member's name is the code. Its value is the English, or a pair of it chosen by `count`."""

    def __call__(self, **parameters: Any) -> "Message":
        return Message(self, tuple(parameters.items()))


@dataclass(frozen=True, slots=True)
class Message:
    phrase: Phrase
    parameters: tuple[tuple[str, Any], ...] = ()

    def __str__(self) -> str:
        text, parameters = self.phrase.value, dict(self.parameters)
        if isinstance(text, tuple):
            text = text[parameters["count"] != 1]
        return _ENGLISH.vformat(text, (), parameters)


class Rank(int):
    """A rank as a parameter, which a bare number could not be told from."""


class Suit(str):
    """A suit's letter as a parameter."""


class PileWord(str):
    """What a game calls its columns, such as "row", as a parameter."""


class _English(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "capital":
            text = self.format_field(value, "")
            return text[:1].upper() + text[1:]
        match value:
            case Card():
                return value.name
            case Rank():
                return a_rank(value) if format_spec == "a" else rank_name(value)
            case Suit():
                return SUIT_NAMES[value]
            case PileWord():
                return f"{value}s" if format_spec == "plural" else str(value)
            case Message():
                return str(value)
            case tuple():
                return self._listed(value, format_spec)
        return format(value, format_spec)

    def _listed(self, items: tuple[Any, ...], conjunction: str) -> str:
        *others, last = (self.format_field(i, "a" if isinstance(i, Rank) else "") for i in items)
        return f"{', '.join(others)} {conjunction} {last}" if others else last


_ENGLISH = _English()
