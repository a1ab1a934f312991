"""A game's tactics, as the tables from which a position's cost is added up."""

from math import sqrt
from statistics import mean

import numpy as np

from variants.cards import KING, RANKS, Card
from variants.dealing import ONE_DECK
from variants.matching import Match
from variants.position import COLUMN, FOUNDATION, WASTE, kind_of
from variants.rules.description import Description
from variants.rules.safe_cards import cards_beneath
from variants.solver.compiling import Record
from variants.solver.general import records as r
from variants.solver.general.weights import Tactics, Weights
from variants.solver.generator.records import BLANK
from variants.solver.generator.tables import face_mask


def set_costs(plan: Record, description: Description, base: int, tactics: Tactics) -> None:
    by_rank = _lateness(description, base)
    lateness = [by_rank[card.rank - 1] for card in ONE_DECK]
    by_kind = tactics.column, tactics.waste, tactics.other
    for costs, weights in zip(plan["costs"], by_kind, strict=True):
        _set_pile_costs(costs, weights, lateness)
    kinds = {COLUMN: r.COLUMN_COSTS, WASTE: r.WASTE_COSTS}
    for index, pile in enumerate(description.piles):
        plan["costs_of"][index] = kinds.get(kind_of(pile), r.OTHER_COSTS)
        plan["place_cost"][index] = tactics.covering * len(description.piles_beneath(pile))
    column = description.rule_of(COLUMN)
    links = plan["link"][:BLANK, :BLANK]
    links[:] = _links(column.build, column.run, by_rank)
    if description.names_foundations:  # a card lies well on one that could follow it home
        for home in description.by_kind[FOUNDATION]:
            follows = np.array(_links(description.piles[home].build, None, by_rank)) == r.FITS
            links[follows.T] = r.IN_RUN
    for face, card in enumerate(ONE_DECK):
        later = (rank for rank in RANKS if by_rank[rank - 1] > lateness[face])
        plan["higher"][face] = face_mask((rank, card.suit) for rank in later)
    plan["goal_cost"], plan["stock_cost"] = tactics.goal, tactics.stock
    plan["turn_cost"] = tactics.turn
    plan["in_order_cost"], plan["dead_gap_cost"] = tactics.in_order, tactics.dead_gap
    plan["match_gain"] = tactics.match


def _lateness(description: Description, base: int) -> tuple[float, ...]:
    """For each rank, how many cards go home before it: on average, if the foundations differ."""
    if not description.names_foundations:
        return tuple(cards_beneath(rank, base) for rank in RANKS)
    builds = (description.piles[home].build for home in description.by_kind[FOUNDATION])
    steps = [build.steps[0] for build in builds if build]
    return tuple(mean((rank * pow(step, -1, KING) - 1) % KING for step in steps) for rank in RANKS)


def _set_pile_costs(costs: Record, weights: Weights, lateness: list[float]) -> None:
    costs["card"], costs["face_down"] = weights.card, weights.face_down
    costs["blocked"] = weights.blocked
    costs["link"][r.FITS :] = weights.fits, weights.on_higher, weights.on_lower
    costs["breaks"] = [weights.mess * sqrt(breaks) for breaks in range(len(costs["breaks"]))]
    lowness = 1 - np.array(lateness) / (KING - 1)
    costs["base"][:BLANK] = weights.base + weights.low_base * lowness
    costs["burial"][:BLANK] = weights.burial * lowness


def _links(build: Match | None, run: Match | None, lateness: tuple[float, ...]) -> list[list[int]]:
    def link(card: Card, onto: Card) -> int:
        if build and build.allows(card, onto):
            return r.IN_RUN if run and run.allows(card, onto) else r.FITS
        is_on_higher = lateness[onto.rank - 1] > lateness[card.rank - 1]
        return r.ON_HIGHER if is_on_higher else r.ON_LOWER

    return [[link(card, onto) for onto in ONE_DECK] for card in ONE_DECK]
