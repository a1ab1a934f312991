"""Whole games for the benchmarks to play, no two alike, so that no cache is flattered."""

from tests.positions import inputs_for
from variants import VARIANTS, seeds
from variants.solver import is_open, solve


def won_games(slug, order=1):
    """Each seeded deal, with the inputs of a win that lacks only its last move."""
    rules = VARIANTS[slug]
    for deal, seed in list(seeds.winnable_deals(slug).items())[::order]:
        line = solve(rules, rules.deal(deal), states=10**5).line if is_open(rules) else seed.line
        if line:
            yield deal, inputs_for(slug, deal, line)[:-1]
