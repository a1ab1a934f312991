"""The games on offer, in catalogue order."""

from collections.abc import Mapping
from types import MappingProxyType

from variants.base import Variant
from variants.families import (
    adjacent_ranks,
    classic_builders,
    free_cells,
    open_builders,
    pairing,
    redeals,
    two_decks,
)

_GAMES: tuple[Variant, ...] = (
    open_builders.BakersDozen(),
    open_builders.BeleagueredCastle(),
    open_builders.TraditionalCastle(),
    open_builders.SpanishPatience(),
    open_builders.StreetsAndAlleys(),
    open_builders.Fortress(),
    free_cells.FreeCell(),
    free_cells.BakersGame(),
    free_cells.EightOff(),
    free_cells.SeahavenTowers(),
    classic_builders.Klondike(),
    classic_builders.KlondikeDrawThree(),
    classic_builders.Yukon(),
    classic_builders.Canfield(),
    redeals.LaBelleLucie(),
    redeals.Gaps(),
    pairing.Pyramid(),
    pairing.MonteCarlo(),
    adjacent_ranks.Golf(),
    adjacent_ranks.TriPeaks(),
    two_decks.OneSuitSpider(),
    two_decks.TwoSuitSpider(),
    two_decks.Spider(),
    two_decks.FortyThieves(),
)

VARIANTS: Mapping[str, Variant] = MappingProxyType({game.slug: game for game in _GAMES})
