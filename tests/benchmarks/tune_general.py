"""Tunes a game's TACTICS in the general search: python -m tests.benchmarks.tune_general SLUG

It starts from the present entry, and varies the weights that are not zero, on deals from 10,001. A
candidate is judged by the states that it takes to win, with a penalty when it does not.
"""

import argparse
import math

import numpy as np

from tests.benchmarks.evolution import evolve
from variants import VARIANTS
from variants.solver.general.planning import SHORTCUTS
from variants.solver.general.strategy import Search
from variants.solver.general.weights import TACTICS, Weights, tactics_name

SET_BY_HAND = ("stage_turns", "patience", "exhaustive_share")


def weights_in(tactics):
    """By path: ("goal",) or ("column", "card")."""
    found = {}
    for name, value in tactics._asdict().items():
        if isinstance(value, Weights):
            found |= {(name, part): weight for part, weight in value._asdict().items() if weight}
        elif value and name not in SET_BY_HAND:
            found[name,] = value
    return found


def with_weights(tactics, paths, values):
    for (name, *part), value in zip(paths, map(round, values), strict=True):
        changed = getattr(tactics, name)._replace(**{part[0]: value}) if part else value
        tactics = tactics._replace(**{name: changed})
    return tactics


def cost(variant, deal, tactics, states):
    search = Search(variant, variant.deal(deal), tactics, SHORTCUTS)
    search.run(math.inf, states)
    is_decided = search.line is not None or search.is_lost
    return math.log(search.examined + 2000) + 1.5 * (not is_decided)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug", choices=VARIANTS, metavar="SLUG")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--states", type=int, default=30_000, help="for each try")
    parser.add_argument("--deals", type=int, default=16, help="in each generation")
    options = parser.parse_args()
    variant = VARIANTS[options.slug]
    tactics = TACTICS[tactics_name(variant.description)]
    start = weights_in(tactics)

    def costs(candidates, chance):
        deals = chance.integers(10_001, 10**9, size=options.deals).tolist()
        tried = [with_weights(tactics, start, candidate) for candidate in candidates]
        return [
            np.mean([cost(variant, deal, each, options.states) for deal in deals]) for each in tried
        ]

    cost(variant, 1, tactics, options.states)  # so that compiling takes none of the time
    best = with_weights(tactics, start, evolve(list(start.values()), costs, options.seconds))
    print(tactics_name(variant.description), weights_in(best))


if __name__ == "__main__":
    main()
