"""The games by family, with close siblings as one entry."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from string import punctuation

from django.http import Http404
from django.utils.translation import gettext as _

from variants import VARIANTS
from variants.about import Family
from variants.base import Variant
from variants.messages import wording


@dataclass(frozen=True)
class Entry:
    name: str
    choices: list[Variant]

    @property
    def first(self) -> Variant:
        return self.choices[0]

    @property
    def other_names(self) -> list[str]:
        return [name for rules in self.choices for name in rules.about.translated.also_called]

    def is_called(self, words: str) -> bool:
        """By any part of any of its names, whatever the case, accents, spaces or apostrophes."""
        terms = [term for rules in self.choices for term in rules.about.names]
        translated = (form for term in terms for form in wording().forms(term).values())
        names = _plain(" ".join([*(term.english for term in terms), *translated]))
        return all(_plain(word) in names for word in words.split())


def _plain(text: str) -> str:
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold()))
    return "".join(letters) or text.strip(punctuation)


class NoSuchVariant(Http404):
    def __init__(self, slug: str) -> None:
        super().__init__(_("There is no game called “%(name)s”.") % {"name": slug})
        self.slug = slug


def variant_or_404(slug: str) -> Variant:
    if slug not in VARIANTS:
        raise NoSuchVariant(slug)
    return VARIANTS[slug]


@cache
def siblings(rules: Variant) -> list[Variant]:
    """The other forms of the same game."""
    return [v for v in VARIANTS.values() if v is not rules and v.about.entry == rules.about.entry]


def families() -> list[tuple[Family, list[Entry]]]:
    entries: dict[Family, dict[str, Entry]] = {}
    for rules in VARIANTS.values():
        name, family = rules.about.entry, entries.setdefault(rules.about.family, {})
        family.setdefault(name, Entry(rules.about.translated.entry, [])).choices.append(rules)
    return [(family, list(named.values())) for family, named in entries.items()]
