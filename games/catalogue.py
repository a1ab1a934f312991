"""The games as players browse them: by family, with close siblings as one entry."""

from dataclasses import dataclass
from functools import cache

from django.http import Http404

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
