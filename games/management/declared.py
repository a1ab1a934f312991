"""The messages that need no marking: every Phrase, and the names of games, cards and piles."""

import inspect
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from string import Formatter

from variants import VARIANTS
from variants.about import CHOICE, NAME
from variants.cards import RANKS, SUITS
from variants.language.messages import Phrase, Rank, Suit, Term

# What a parameter is, by its name. Any other is a number.
KINDS = {
    "a card": ("card", "target", "other"),
    "a list of cards": ("list",),
    "a number, or a list of cards": ("cards",),
    "a rank": ("rank", "last_rank"),
    "a list of ranks": ("ranks",),
    "a suit": ("suit",),
    "a list of suits": ("suits",),
    "a pile word, such as column": ("word",),
    "a PileName": ("pile", "reserve"),
    "a MoveName, with or without its Aim, or a use of the stock": ("move",),
    "a game's name": ("game",),
    "a number, or a list of games": ("others",),
    "a list of numbers": ("steps", "given"),
    "notation, or what was typed": ("code", "text", "name"),
    "another whole message": ("fault", "next", "reason", "problem", "remedy", "label"),
    "a list of moves": ("moves",),
    "part of a list": ("first", "last"),
}
_KIND_OF = {name: kind for kind, names in KINDS.items() for name in names}
_NOTES = {
    NAME: "Add |also=... to give more names by which a search finds it.",
    CHOICE: "A short link beside the name of a game that has several forms.",
}
# Django's own for `naturaltime`, which ours replace: its German has "1 Tage".
_TIME_AGO = [
    Term("", "%(delta)s ago"),
    *(
        Term("naturaltime-past", f"%(num)d {unit}", f"%(num)d {unit}s")
        for unit in ("year", "month", "week", "day", "hour")
    ),
]


def phrases() -> list[type[Phrase]]:
    for package in map(import_module, ("games", "variants")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return sorted(Phrase.__subclasses__(), key=lambda kind: (kind.__module__, kind.__name__))


def parameters_in(text: str) -> list[str]:
    return list(dict.fromkeys(name for _, name, _, _ in Formatter().parse(text) if name))


def declared() -> dict[Term, list[str]]:
    """Each with its notes for a translator."""
    terms: dict[Term, list[str]] = {term: [] for term in _names_of_cards_and_piles()}
    for variant in VARIANTS.values():
        for term in variant.about.terms:
            notes = [_NOTES.get(term.context, f"Of {variant.about.name}.")]
            terms.setdefault(term, notes)
    terms |= {term: ["How long ago a game was played."] for term in _TIME_AGO}
    for kind in phrases():
        purpose = inspect.cleandoc(vars(kind).get("__doc__") or "").splitlines()[:1]
        for term in (phrase.term(count) for phrase in kind for count in (1, 2)):
            names = parameters_in(term.plural or term.english)
            terms[term] = [*purpose, *(f"{{{n}}}: {_KIND_OF[n]}" for n in names if n in _KIND_OF)]
    return terms


def _names_of_cards_and_piles() -> Iterator[Term]:
    yield from (Rank(rank).term for rank in RANKS)
    yield from (Suit(suit).term for suit in SUITS)
    yield from sorted({variant.description.word.term for variant in VARIANTS.values()})
