"""From a slug to its variant. Whatever reads a slug from an address or a row comes here.

A built-in game costs no query. A made one costs one in a request, so that every server process sees
at once that it has been hidden or removed.
"""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from django.apps import apps
from django.utils import timezone

from variants import VARIANTS, InvalidRules, from_rules
from variants.caching import MOST_VARIANTS
from variants.rules.variant import Variant
from variants.rules_text import MadeGame, is_made_slug


class _Stored(NamedTuple):
    rules: str
    is_hidden: bool


def find_variant(slug: str) -> Variant | None:
    """A game that has been taken down comes without its name, so that saved games go on."""
    if variant := VARIANTS.get(slug):
        return variant
    try:
        return _made(slug, _stored(slug)) if is_made_slug(slug) else None
    except (KeyError, InvalidRules):
        return None


def variant_for(slug: str) -> Variant:
    if not (variant := find_variant(slug)):
        raise KeyError(slug)
    return variant


def variants_for(slugs: Iterable[str]) -> list[Variant]:
    """Those that exist."""
    return [*filter(None, map(find_variant, slugs))]


def is_made(variant: object) -> bool:
    return isinstance(variant, MadeGame)


def is_taken_down(variant: Variant) -> bool:
    return is_made(variant) and _stored(variant.slug).is_hidden


def unnamed(variant: Variant) -> MadeGame:
    if isinstance(variant, MadeGame):
        return MadeGame("", variant.parent, variant.changes)
    return MadeGame("", variant, {})


def keep_rules(variant: Variant) -> bool:
    """In the transaction that first needs them, so that they cannot be removed meanwhile.

    False if they have gone since the request began.
    """
    return not is_made(variant) or bool(_rows(variant.slug).update(opened_at=timezone.now()))


def forget_rows(**kwargs: Any) -> None:
    """As a request starts, and when a row is saved."""
    _stored.cache_clear()


def _rows(slug: str) -> Any:
    return apps.get_model("made", "MadeRules").objects.filter(slug=slug)


@lru_cache(MOST_VARIANTS)  # which keeps no exception, so a game is found as soon as it is made
def _stored(slug: str) -> _Stored:
    rows, now = _rows(slug), timezone.now()
    if not (row := rows.first()):
        raise KeyError(slug)
    if row.opened_at < now - timedelta(days=1):
        rows.update(opened_at=now)  # so that `prune` spares it
    return _Stored(row.rules, row.is_hidden)


@lru_cache(MOST_VARIANTS)
def _made(slug: str, stored: _Stored) -> Variant:
    variant = from_rules(stored.rules, is_stored=True)
    variant = unnamed(variant) if stored.is_hidden else variant
    variant.slug = slug
    return variant
