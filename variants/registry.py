"""The games on offer, in catalogue order."""

from collections.abc import Mapping
from types import MappingProxyType

from variants.base import Variant
from variants.families import open_builders

_GAMES: tuple[Variant, ...] = (
    open_builders.BakersDozen(),
    open_builders.BeleagueredCastle(),
    open_builders.TraditionalCastle(),
)

VARIANTS: Mapping[str, Variant] = MappingProxyType({game.slug: game for game in _GAMES})
