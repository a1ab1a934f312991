"""The games on offer, in catalogue order."""

import pickle
from collections.abc import Mapping
from types import MappingProxyType

from variants.families import (
    adjacent_ranks,
    classic_builders,
    fans,
    forty_thieves,
    free_cells,
    open_builders,
    pairing,
    pictures,
    places,
    puzzles,
    redeals,
    reserves,
    two_decks,
    whole_suits,
)
from variants.rules.variant import Variant

_VARIANTS: tuple[Variant, ...] = (
    open_builders.BakersDozen(),
    open_builders.BeleagueredCastle(),
    open_builders.TraditionalCastle(),
    open_builders.SpanishPatience(),
    open_builders.StreetsAndAlleys(),
    open_builders.GoodMeasure(),
    open_builders.Citadel(),
    open_builders.Fortress(),
    open_builders.Somerset(),
    open_builders.FlowerGarden(),
    open_builders.KingAlbert(),
    open_builders.Shamrocks(),
    open_builders.Chessboard(),
    open_builders.Bisley(),
    fans.TheFan(),
    free_cells.FreeCell(),
    free_cells.BakersGame(),
    free_cells.EightOff(),
    free_cells.SeahavenTowers(),
    free_cells.Penguin(),
    free_cells.ForeCell(),
    two_decks.DoubleFreeCell(),
    classic_builders.Klondike(),
    classic_builders.KlondikeDrawThree(),
    classic_builders.Vegas(),
    classic_builders.VegasDrawThree(),
    classic_builders.Yukon(),
    reserves.Canfield(),
    classic_builders.Easthaven(),
    classic_builders.Westcliff(),
    classic_builders.Whitehead(),
    classic_builders.AgnesSorel(),
    classic_builders.RussianSolitaire(),
    classic_builders.Alaska(),
    classic_builders.AustralianPatience(),
    classic_builders.ThumbAndPouch(),
    classic_builders.AgnesBernauer(),
    reserves.Storehouse(),
    reserves.EagleWing(),
    reserves.Duchess(),
    classic_builders.Martha(),
    fans.Bristol(),
    whole_suits.Spiderette(),
    whole_suits.WillOTheWisp(),
    whole_suits.Scorpion(),
    whole_suits.Wasp(),
    whole_suits.SimpleSimon(),
    redeals.LaBelleLucie(),
    redeals.Gaps(),
    redeals.Cruel(),
    fans.Trefoil(),
    redeals.Addiction(),
    pairing.Pyramid(),
    pairing.MonteCarlo(),
    pairing.FourteenOut(),
    pairing.Nestor(),
    pairing.Giza(),
    pairing.Baroness(),
    adjacent_ranks.Golf(),
    adjacent_ranks.RelaxedGolf(),
    adjacent_ranks.TriPeaks(),
    adjacent_ranks.BlackHole(),
    adjacent_ranks.Elevator(),
    adjacent_ranks.AllInARow(),
    puzzles.AcesUp(),
    puzzles.Accordion(),
    puzzles.Calculation(),
    puzzles.SirTommy(),
    puzzles.Osmosis(),
    pictures.Crescent(),
    places.Sultan(),
    places.Braid(),
    places.Windmill(),
    places.NapoleonsTomb(),
    places.Carpet(),
    pictures.GrandfathersClock(),
    pictures.FourSeasons(),
    pictures.PictureGallery(),
    two_decks.OneSuitSpider(),
    two_decks.TwoSuitSpider(),
    two_decks.Spider(),
    two_decks.RelaxedSpider(),
    forty_thieves.FortyThieves(),
    forty_thieves.Josephine(),
    forty_thieves.Diplomat(),
    two_decks.DoubleKlondike(),
    two_decks.Gypsy(),
    two_decks.MrsMop(),
    forty_thieves.FortyAndEight(),
    forty_thieves.Limited(),
    forty_thieves.Streets(),
    forty_thieves.NumberTen(),
    forty_thieves.RankAndFile(),
    forty_thieves.Indian(),
    forty_thieves.Deuces(),
    forty_thieves.Congress(),
    two_decks.BigHarp(),
    two_decks.DoubleYukon(),
    two_decks.MissMilligan(),
    reserves.AmericanToad(),
)

VARIANTS: Mapping[str, Variant] = MappingProxyType({each.slug: each for each in _VARIANTS})

# What the home page leads with.
HOUSE_GAMES = tuple(VARIANTS[slug] for slug in ("bakers-dozen", "beleaguered-castle"))
BEST_KNOWN = tuple(VARIANTS[slug] for slug in ("klondike", "spider-1-suit", "freecell"))


def pickled(variant: Variant) -> bytes:
    """For another process. A registered one goes by slug, as its class may not be importable."""
    return pickle.dumps(variant.slug if VARIANTS.get(variant.slug) is variant else variant)


def unpickled(data: bytes) -> Variant:
    sent: Variant | str = pickle.loads(data)
    return VARIANTS[sent] if isinstance(sent, str) else sent
