"""A game's tactics, as the tables from which a position's cost is added up."""

from functools import lru_cache
from math import sqrt

import numpy as np

from variants.autoplay import cards_beneath
from variants.cards import KING, RANKS, Card
from variants.dealing import ONE_DECK
from variants.description import Description
from variants.matching import Match
from variants.position import COLUMN, WASTE, kind_of
from variants.solver.compiling import Record
from variants.solver.general import records as r
from variants.solver.general.weights import Tactics, Weights
from variants.solver.generator.tables import face_mask


def set_costs(plan: Record, game: Description, base: int, tactics: Tactics) -> None:
    lateness = [cards_beneath(card.rank, base) for card in ONE_DECK]
    by_kind = tactics.column, tactics.waste, tactics.other
    for costs, weights in zip(plan["costs"], by_kind, strict=True):
        _set_pile_costs(costs, weights, lateness)
    kinds = {COLUMN: r.COLUMN_COSTS, WASTE: r.WASTE_COSTS}
    for index, pile in enumerate(game.piles):
        plan["costs_of"][index] = kinds.get(kind_of(pile), r.OTHER_COSTS)
        plan["place_cost"][index] = tactics.covering * len(game.piles_beneath(pile))
    column = game.rule_of(COLUMN)
    plan["link"] = _links(column.build, column.run, base)
    for face, card in enumerate(ONE_DECK):
        later = (rank for rank in RANKS if cards_beneath(rank, base) > lateness[face])
        plan["higher"][face] = face_mask((rank, card.suit) for rank in later)
    plan["goal_cost"], plan["stock_cost"] = tactics.goal, tactics.stock
    plan["turn_cost"] = tactics.turn
    plan["in_order_cost"], plan["dead_gap_cost"] = tactics.in_order, tactics.dead_gap


def _set_pile_costs(costs: Record, weights: Weights, lateness: list[int]) -> None:
    costs["card"], costs["face_down"] = weights.card, weights.face_down
    costs["blocked"] = weights.blocked
    costs["link"][r.FITS :] = weights.fits, weights.on_higher, weights.on_lower
    costs["breaks"] = [weights.mess * sqrt(breaks) for breaks in range(len(costs["breaks"]))]
    lowness = 1 - np.array(lateness) / (KING - 1)
    costs["base"] = weights.base + weights.low_base * lowness
    costs["burial"] = weights.burial * lowness


@lru_cache
def _links(build: Match | None, run: Match | None, base: int) -> list[list[int]]:
    def link(card: Card, host: Card) -> int:
        if build and build.allows(card, host):
            return r.IN_RUN if run and run.allows(card, host) else r.FITS
        is_on_higher = cards_beneath(host.rank, base) > cards_beneath(card.rank, base)
        return r.ON_HIGHER if is_on_higher else r.ON_LOWER

    return [[link(card, host) for host in ONE_DECK] for card in ONE_DECK]
