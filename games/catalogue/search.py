"""Finding games by what players call them, in any of the site's languages."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.utils import translation

from games.catalogue.entries import siblings
from variants import VARIANTS
from variants.about import CHOICE, NAME
from variants.caching import cache_by_variant
from variants.language.messages import Phrase, Term, wording
from variants.rules.variant import Variant
from variants.stocks import Draw

Languages = tuple[str, ...]


class Synonyms(Phrase):
    """Words that a search takes for the same. Give any number of them, with spaces between."""

    DRAW = "draw turn flip card cards"
    SUIT = "suit suits color colors colour colours"
    ONE = "1 one single"
    TWO = "2 two"
    THREE = "3 three threes"
    FOUR = "4 four"
    EIGHT = "8 eight"
    FOURTEEN = "14 fourteen"
    FORTY = "40 forty"


class Needless(Phrase):
    """Words that a search can do without. Give any number of them, with spaces between."""

    FILLERS = "game games card cards play classic free online the by of"
    ANY_GAME = "solitaire solitair patience"


class Words(NamedTuple):
    """What a game is known by."""

    names: list[str]  # each without its spaces
    meanings: set[Phrase]  # of the synonyms in them


_HIRAGANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_ACCENT = re.compile("[\u0300-\u036f]")
_SMALL_KANA = str.maketrans("ァィゥェォッャュョ", "アイウエオツヤユヨ", "ー'\u2019")


def search(query: str) -> dict[Variant, int]:
    """The games found, each with 0 if that is just its name, and else 1.

    Needless words count where a name has them, and the player's language comes before the others.
    If nothing is found, the query is taken for a misspelt name.
    """
    every = tuple(code for code, _ in settings.LANGUAGES)
    own = "en", translation.get_language()
    typed = _words(query, every)
    return _found(typed, own, every) or _nearest(typed, own, every)


def _nearest(typed: list[str], own: Languages, every: Languages) -> dict[Variant, int]:
    if any(word.isdigit() or word in _synonyms(every) for word in typed):
        return {}  # "spider 3 suits" is no slip for "spider 2 suits"
    names = {variant: _known_by(variant, own, every).names for variant in VARIANTS.values()}
    known = set[str]().union(*names.values())
    *_, needed = _ever_fewer(typed, every)
    meant = {*get_close_matches("".join(needed), known, n=1, cutoff=0.8)}
    return {variant: 0 for variant in names if meant.intersection(names[variant])}


def _found(typed: list[str], own: Languages, every: Languages) -> dict[Variant, int]:
    for words in _ever_fewer(typed, every):
        for languages in (own, every):
            known = {variant: _known_by(variant, languages, every) for variant in VARIANTS.values()}
            if found := [variant for variant in known if _has_all(known[variant], words, every)]:
                name = "".join(words)
                return {variant: int(name not in known[variant].names) for variant in found}
    return {}


def _ever_fewer(words: list[str], every: Languages) -> Iterator[list[str]]:
    """All the words, then without those that are needless, then without a half-typed one."""
    yield words
    lists, needed = _lists(every), words
    fillers, any_game = lists[Needless.FILLERS], lists[Needless.ANY_GAME]
    for needless in (fillers, any_game, fillers | any_game):
        if fewer := [word for word in words if word not in needless]:
            yield (needed := fewer)
    listed = set[str]().union(*lists.values())
    if needed[1:] and needed[-1] not in listed and any(w.startswith(needed[-1]) for w in listed):
        yield needed[:-1]


def _has_all(known: Words, words: list[str], every: Languages) -> bool:
    """A number or a synonym has to be the whole word. Any other may be part of a name."""
    return all(
        any(word in _lists(every)[meaning] for meaning in known.meanings)
        or (
            not (word.isdigit() or word in _synonyms(every))
            and any(word in name for name in known.names)
        )
        for word in words
    )


@cache_by_variant
def _known_by(variant: Variant, languages: Languages, every: Languages) -> Words:
    about, relatives = variant.about, siblings(variant)
    shared = filter(None, (other.about.best_known_as for other in relatives))
    terms = [*about.names, *(Term(NAME, name) for name in shared)]
    terms += [Term(CHOICE, about.sibling.choice)] if about.sibling else []
    names = []
    for language in languages:
        with translation.override(language):
            names += [form for term in terms for form in wording().forms(term).values()]
    if isinstance(variant.stock, Draw) and any(other.stock != variant.stock for other in relatives):
        names.append(f"draw {variant.stock.cards}")  # which a name may leave unsaid
    split = [_words(name, every) for name in names]
    words = {word for name in split for word in name}
    meanings: set[Phrase] = {meaning for meaning in Synonyms if words & _lists(every)[meaning]}
    return Words([*map("".join, split)], meanings)


@lru_cache(maxsize=1024)
def _lists(every: Languages) -> dict[Phrase, set[str]]:
    lists: dict[Phrase, set[str]] = {phrase: set() for phrase in (*Synonyms, *Needless)}
    for language in every:
        with translation.override(language):
            for phrase, words in lists.items():
                words.update(_plain(str(phrase())).split())
    return lists


@lru_cache(maxsize=1024)
def _synonyms(every: Languages) -> set[str]:
    return set[str]().union(*(_lists(every)[meaning] for meaning in Synonyms))


def _words(text: str, every: Languages) -> list[str]:
    return _breaks(every).sub(r" \g<0> ", _plain(text)).split()


@lru_cache(maxsize=1024)
def _breaks(every: Languages) -> re.Pattern[str]:
    """What is a word even with no space beside it: as in Japanese, or in a German compound."""
    lists = _lists(every)
    words = {word for group in lists.values() for word in group if not word.isascii()}
    longest_first = sorted(words | lists[Needless.ANY_GAME], key=lambda word: (-len(word), word))
    return re.compile("|".join([*longest_first, "[0-9]+"]))


def _plain(text: str) -> str:
    """Without case, accents or punctuation, and with all kana as full-size katakana."""
    text = unicodedata.normalize("NFKD", text.casefold()).translate(_HIRAGANA)
    letters = unicodedata.normalize("NFC", _ACCENT.sub("", text.translate(_SMALL_KANA)))
    return "".join(c if c.isalnum() else " " for c in letters)
