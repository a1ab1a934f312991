"""The fair player for any variant on the generator: the best position that seen cards allow."""

from collections.abc import Iterator
from functools import lru_cache

from variants.moves import Move
from variants.position import Position
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant
from variants.solver.fair.networks import favouring_runs, network_for
from variants.solver.fair.planner import Planner, Strength
from variants.solver.general.weights import kind_of_variant

# The seeds' grades, and which of them are fair, depend on these.
USUAL = Strength(1000, 4000)
STRENGTHS = {
    "whole suits": Strength(3000, 20_000),
    "whole suits in groups": Strength(3000, 10_000),
    "groups": Strength(3000, 10_000),
}
SORTING_SUITS = Strength(16_000, 50_000)
QUICK = Strength(300, 600)  # about that at which the networks learnt their chances
CASUAL = Strength(25, 300, noise=1600)
CASUAL_WITH_ALL_ON_SHOW = Strength(180, 600, noise=800)  # where anyone plans further ahead


@lru_cache(16)
def planner_for(variant: Variant, strength: Strength) -> Planner:
    network = network_for(variant)
    return Planner(variant, favouring_runs(network) if _sorts_suits(variant) else network, strength)


def choices(variant: Variant, position: Position, *, knows_stock: bool) -> Iterator[list[Move]]:
    planner = planner_for(variant, _full_strength(variant))
    planner.think(position, unseen_cards(position, knows_stock=knows_stock))
    return planner.lines()


def warm_up(variant: Variant) -> None:
    dealt, planner = variant.deal(1), planner_for(variant, QUICK)
    next(choices(variant, dealt, knows_stock=False), None)
    planner.think(dealt, unseen_cards(dealt, knows_stock=False))
    planner.chance(as_it_lies=True)


def _full_strength(variant: Variant) -> Strength:
    usual = STRENGTHS.get(kind_of_variant(variant.description), USUAL)
    return SORTING_SUITS if _sorts_suits(variant) else usual


def _sorts_suits(variant: Variant) -> bool:
    """Whether whole suits are built out of two decks of several."""
    is_mixed = variant.decks > 1 and len({card.suit for card in variant.pack}) > 1
    return is_mixed and kind_of_variant(variant.description) == "whole suits"
