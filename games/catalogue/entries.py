"""The games by family, with close siblings as one entry."""

from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from games.lookup import find_variant, is_taken_down
from variants import VARIANTS
from variants.about import Family
from variants.caching import cache_by_variant
from variants.rules.variant import Variant


@dataclass(frozen=True)
class Entry:
    name: str
    first: Variant  # which stands for them all among a player's favourites
    choices: list[Variant]  # a search may leave only some

    @property
    def other_names(self) -> list[str]:
        return [name for variant in self.choices for name in variant.about.translated.also_called]


class NoSuchVariant(Http404):
    def __init__(self, slug: str, reason: str = "") -> None:
        super().__init__(reason or _("There is no game called “%(name)s”.") % {"name": slug})
        self.slug = slug


def variant_or_404(slug: str, *, even_if_taken_down: bool = False) -> Variant:
    if not (variant := find_variant(slug)):
        raise NoSuchVariant(slug)
    if is_taken_down(variant) and not even_if_taken_down:
        raise NoSuchVariant(slug, _("This game has been taken down."))
    return variant


@cache_by_variant
def siblings(variant: Variant) -> list[Variant]:
    """The other forms of the same game."""
    entry = variant.about.entry
    return [v for v in VARIANTS.values() if v is not variant and v.about.entry == entry]


def families() -> list[tuple[Family, list[Entry]]]:
    entries: dict[Family, dict[str, Entry]] = {}
    for variant in VARIANTS.values():
        name, family = variant.about.entry, entries.setdefault(variant.about.family, {})
        entry = family.setdefault(name, Entry(variant.about.translated.entry, variant, []))
        entry.choices.append(variant)
    return [(family, list(named.values())) for family, named in entries.items()]
