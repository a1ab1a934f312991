"""The games by family, with close siblings as one entry."""

from dataclasses import dataclass
from functools import cache
from string import punctuation

from django.http import Http404
from django.utils.text import slugify

from variants import VARIANTS
from variants.about import Family
from variants.base import Variant


@dataclass(frozen=True)
class Entry:
    name: str
    choices: list[Variant]

    @property
    def first(self) -> Variant:
        return self.choices[0]

    @property
    def other_names(self) -> list[str]:
        return [name for rules in self.choices for name in rules.about.also_called]

    def is_called(self, words: str) -> bool:
        """By any part of any of its names, whatever the case, accents, spaces or apostrophes."""
        names = [self.name, *self.other_names, *(rules.about.name for rules in self.choices)]
        return all(_plain(word) in _plain(" ".join(names)) for word in words.split())


def _plain(text: str) -> str:
    return slugify(text).replace("-", "") or text.strip(punctuation)


class NoSuchVariant(Http404):
    def __init__(self, slug: str) -> None:
        super().__init__(f"There is no game called “{slug}”.")
        self.slug = slug


def variant_or_404(slug: str) -> Variant:
    if slug not in VARIANTS:
        raise NoSuchVariant(slug)
    return VARIANTS[slug]


def _entry_name(rules: Variant) -> str:
    return rules.about.sibling.entry if rules.about.sibling else rules.about.name


@cache
def siblings(rules: Variant) -> list[Variant]:
    """The other forms of the same game."""
    return [v for v in VARIANTS.values() if v is not rules and _entry_name(v) == _entry_name(rules)]


def families() -> list[tuple[Family, list[Entry]]]:
    entries: dict[Family, dict[str, Entry]] = {}
    for rules in VARIANTS.values():
        name, family = _entry_name(rules), entries.setdefault(rules.about.family, {})
        family.setdefault(name, Entry(name, [])).choices.append(rules)
    return [(family, list(named.values())) for family, named in entries.items()]
