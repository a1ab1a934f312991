"""Whole games for the benchmarks to play, no two alike, so that no cache is flattered."""

import random
from itertools import count

from tests.positions import inputs_for
from variants import VARIANTS, seeds
from variants.solver import solve


def won_games(slug, order=1):
    """Each seeded deal, with the inputs of a win that lacks only its last move."""
    variant = VARIANTS[slug]
    if not seeds.winnable_deals(slug):
        yield from _played_by_chance(variant)
    for deal, seed in list(seeds.winnable_deals(slug).items())[::order]:
        line = seed.line or solve(variant, variant.deal(deal), states=10**5).line
        if line:
            yield deal, inputs_for(slug, deal, line)[:-1]


def _played_by_chance(variant, most_moves=60):
    """For a game that has no seeds, and so no wins to follow."""
    for deal in count(1):
        chance, position, line = random.Random(deal), variant.deal(deal), []
        while len(line) < most_moves and (moves := variant.legal_moves(position)):
            line.append(chance.choice(moves))
            position = variant.play(position, line[-1])
        if len(line) > 1:
            yield deal, inputs_for(variant.slug, deal, map(str, line))[:-1]
