"""From a slug to its variant. Whatever reads a slug from an address or a row comes here."""

from collections.abc import Iterable

from variants import VARIANTS
from variants.rules.variant import Variant


def find_variant(slug: str) -> Variant | None:
    return VARIANTS.get(slug)


def variant_for(slug: str) -> Variant:
    if not (variant := find_variant(slug)):
        raise KeyError(slug)
    return variant


def variants_for(slugs: Iterable[str]) -> list[Variant]:
    """Those that exist."""
    return [*filter(None, map(find_variant, slugs))]
