"""What is said to a player, as a code with parameters until the moment that it is shown.

A phrase is one whole sentence or name. Its parameters are numbers, cards, ranks and names, never
parts of a sentence, so that another language can put them in its own order and forms. A name lists
its forms after the plain one, as in "Ace|a=an Ace", and a sentence asks for one:

    {card}  7 of hearts     {rank:a}  an 8      {ranks:a,or}  a Queen or an Ace
    {word}  column          {word:plural}       {pile:capital}  Column 3

`count` chooses among a phrase's plural forms. As a catalogue allows only one such number, any other
can choose among words, one for each of the language's forms: {most} {most:redeal/redeals}.
"""

from enum import Enum
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

from variants.cards import SUIT_NAMES, Card, a_rank, rank_name
from variants.language.translation import ENGLISH, Translator, installed


class Term(NamedTuple):
    """One entry in a language's catalogue."""

    context: str
    english: str
    plural: str = ""


class Phrase(Enum):
    """A member's name is the code. Its value is the English, or a pair of it chosen by `count`."""

    __hash__ = object.__hash__  # Enum's is slow, and messages are the keys of caches

    def __call__(self, **parameters: Any) -> "Message":
        return Message(self, tuple(parameters.items()))

    def term(self, count: int = 1) -> Term:
        """A pair is a plural only if both say the count. Otherwise every language needs both."""
        code, text = f"{type(self).__name__}.{self._name_}", self._value_
        if not isinstance(text, str):
            if "{count" in text[0]:
                return Term(code, *text)
            text = text[count != 1]
        # What English says in one way, another language may not.
        return Term(code, text, text if "{count" in text else "")


class Message(NamedTuple):
    phrase: Phrase
    parameters: tuple[tuple[str, Any], ...] = ()

    def __str__(self) -> str:
        return wording().of(self)

    @property
    def english(self) -> str:
        return _wording(ENGLISH, ENGLISH.language()).of(self)


class Rank(int):
    """A rank as a parameter, which a bare number could not be told from."""

    @property
    def term(self) -> Term:
        return Term("rank", f"{rank_name(self)}|a={a_rank(self)}")


class Suit(str):
    """A suit's letter as a parameter."""

    @property
    def term(self) -> Term:
        return Term("suit", SUIT_NAMES[self])


class PileWord(str):
    """What a game calls its columns, such as "row", as a parameter."""

    @property
    def term(self) -> Term:
        return Term("pile word", f"{self}|plural={self}s")


class CardName(Phrase):
    """Any card. Give it the forms that sentences ask of {card}."""

    CARD = "{rank} of {suit}"


class Listing(Phrase):
    """How a list is joined. A sentence asks for one by its name in lower case: {ranks:or}."""

    COMMA = "{first}, {last}"
    AND = "{first} and {last}"
    AND_THE = "{first} and the {last}"
    OR = "{first} or {last}"


class Numeral(Phrase):
    """What separates the thousands in a number that asks for it: {most:,}."""

    THOUSANDS = ","


MOST_KEPT = 4096  # patterns in each language, and as many names
CAPITAL = "capital"
MID_SENTENCE = "min"  # the form of a name that otherwise starts with a capital
JOINERS = {joiner.name.lower(): joiner for joiner in Listing}
_NAMES = Card, Message, Rank, Suit, PileWord


def forms_in(text: str) -> dict[str, str]:
    """By name. The plain one is under ""."""
    plain, *others = text.split("|")
    return {"": plain} | dict(other.partition("=")[::2] for other in others)


class Wording(Formatter):
    """Puts messages, and their parameters, into one language's words."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        # Every click is narrated, from the same few patterns and names.
        self._patterns = lru_cache(MOST_KEPT)(self._look_up)
        self._name = lru_cache(MOST_KEPT, typed=True)(self._as_asked)

    def of(self, value: Any, form: str = "") -> str:
        """In the plain form, if it has no such other."""
        if not (found := _term_of(value)):
            return str(value)
        term, parameters = found
        forms = self._forms_of(value, term, parameters.get("count", 1))
        text = forms.get(form, forms[""])
        return self.vformat(text, (), parameters) if isinstance(value, Message | Card) else text

    def forms(self, value: Any) -> dict[str, str]:
        """Every form of a name."""
        found = _term_of(value)
        names = self._forms_of(value, found[0], found[1].get("count", 1)) if found else [""]
        return {form: self.of(value, form) for form in names}

    def pattern(self, term: Term, count: int = 1) -> str:
        if term.plural:
            return self.translator.plural(term.context, term.english, term.plural, count)
        return self.translator.text(term.context, term.english)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Card):
            value = Card(value.rank, value.suit)
        if isinstance(value, _NAMES):
            return self._name(value, format_spec)
        return self._as_asked(value, format_spec)

    def _forms_of(self, value: Any, term: Term, count: int) -> dict[str, str]:
        """A bare term is an author's text. Only a translator gives that forms."""
        if value is term and self.pattern(term) == term.english:
            return {"": term.english}
        return self._patterns(term, count)

    def _look_up(self, term: Term, count: int) -> dict[str, str]:
        return forms_in(self.pattern(term, count))

    def _as_asked(self, value: Any, format_spec: str) -> str:
        if format_spec == ",":
            return f"{value:,}".replace(",", self.of(Numeral.THOUSANDS()))
        if "/" in format_spec:
            return format_spec.split("/")[self.translator.plural_form(value)]
        asked = format_spec.split(",")
        form = next((word for word in asked if word != CAPITAL and word not in JOINERS), "")
        if type(value) is tuple:
            joiner = next((JOINERS[word] for word in asked if word in JOINERS), Listing.COMMA)
            text = self._listed([self.format_field(item, form) for item in value], joiner)
        else:
            text = self.of(value, form)
        return text[:1].upper() + text[1:] if CAPITAL in asked else text

    def _listed(self, items: list[str], joiner: Listing) -> str:
        *others, last = items
        if not others:
            return last
        return self.of(joiner(first=self._listed(others, Listing.COMMA), last=last))


def _term_of(value: Any) -> tuple[Term, dict[str, Any]] | None:
    match value:
        case Message():
            parameters = dict(value.parameters)
            return value.phrase.term(parameters.get("count", 1)), parameters
        case Card():
            return CardName.CARD.term(), {"rank": Rank(value.rank), "suit": Suit(value.suit)}
        case Rank() | Suit() | PileWord():
            return value.term, {}
        case Term():
            return value, {}
    return None


def wording() -> Wording:
    """In the language of the moment."""
    translator = installed()
    return _wording(translator, translator.language())


@lru_cache(maxsize=1024)
def _wording(translator: Translator, language: str | None) -> Wording:
    return Wording(translator)
