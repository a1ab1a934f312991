"""A game's tactics, as the tables from which a position's cost is added up."""

from math import sqrt

import numpy as np

from variants.cards import KING, Card
from variants.dealing import ONE_DECK
from variants.matching import Match
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, kind_of
from variants.rules.description import Description, Lift
from variants.solver.compiling import Array, Record
from variants.solver.general import records as r
from variants.solver.general.order import order_home
from variants.solver.general.weights import Tactics, Weights
from variants.solver.generator.records import BLANK
from variants.solver.generator.tables import face_of


def set_costs(plan: Record, description: Description, base: int, tactics: Tactics) -> None:
    lateness, plan["higher"][:BLANK] = order_home(description, base)
    kinds = {
        COLUMN: r.COLUMN_COSTS,
        WASTE: r.WASTE_COSTS,
        FOUNDATION: r.NO_COSTS,
        STOCK: r.NO_COSTS,
    }
    for index, pile in enumerate(description.piles):
        plan["costs_of"][index] = kinds.get(kind_of(pile), r.OTHER_COSTS)
        plan["place_cost"][index] = tactics.covering * len(description.piles_beneath(pile))
    column = description.rule_of(COLUMN)
    links = plan["link"][:BLANK, :BLANK]
    links[:] = _links(column.build, column.run, lateness)
    if description.names_foundations:  # a card lies well on one that could follow it home
        for home in description.by_kind[FOUNDATION]:
            follows = np.array(_links(description.piles[home].build, None, lateness)) == r.FITS
            links[follows.T] = r.IN_RUN
    by_kind = tactics.column, tactics.waste, tactics.other
    for costs, weights in zip(plan["costs"], by_kind, strict=False):
        _set_pile_costs(costs, weights, lateness, links)
    plan["wait_cost"], plan["dig_cost"], plan["dug_cost"] = tactics.wait, tactics.dig, tactics.dug
    plan["goal_cost"], plan["stock_cost"] = tactics.goal, tactics.stock
    plan["turn_cost"] = tactics.turn
    plan["in_order_cost"], plan["dead_gap_cost"] = tactics.in_order, tactics.dead_gap
    plan["match_gain"] = tactics.match
    plan["novelty"], plan["stage_turns"] = tactics.novelty, tactics.stage_turns
    plan["near_gain"], plan["tail_gain"] = tactics.near, tactics.tail
    plan["keeps_runs"] = column.lift is Lift.RUN and not column.needs_room


def _set_pile_costs(costs: Record, weights: Weights, lateness: list[float], links: Array) -> None:
    costs["card"], costs["face_down"] = weights.card, weights.face_down
    costs["blocked"] = weights.blocked
    rise = np.array(lateness) - np.array(lateness)[:, None]  # from a card to the one beneath it
    more = weights.on_equal * (rise == 0) + weights.skipped * np.maximum(rise - 1, 0)
    by_link = np.array([0, weights.fits, weights.on_higher, weights.on_lower])
    costs["link"][:BLANK, :BLANK] = by_link[links] + more * (links > r.FITS)
    costs["breaks"] = [weights.mess * sqrt(breaks) for breaks in range(len(costs["breaks"]))]
    lowness = 1 - np.array(lateness) / (KING - 1)
    costs["base"][:BLANK] = weights.base + weights.low_base * lowness
    costs["burial"][:BLANK] = weights.burial * lowness


def _links(build: Match | None, run: Match | None, lateness: list[float]) -> list[list[int]]:
    def link(card: Card, onto: Card) -> int:
        if build and build.allows(card, onto):
            return r.IN_RUN if run and run.allows(card, onto) else r.FITS
        is_on_higher = lateness[face_of(onto)] > lateness[face_of(card)]
        return r.ON_HIGHER if is_on_higher else r.ON_LOWER

    return [[link(card, onto) for onto in ONE_DECK] for card in ONE_DECK]
