"""Fits `sampling.WEIGHTS`, from where they stand, by trials that never undo.

python -m tests.benchmarks.trial_weights SLUG [--steps 300]
"""

import argparse

import numpy as np

from variants import VARIANTS
from variants.solver.alternating_colours import tables
from variants.solver.fair.sampling import trial_room, trial_rules
from variants.solver.fair.trials import WIN_SCORE, trial

FIRST_DEAL, DEALS_IN_A_STEP, NUDGES = 200_001, 50, 24
NUDGE_SIZE, FIRST_STRIDE, CARD_SCORE = 10, 5, 20


def score(games, weights):
    (progress, manner), (path, seen) = trial_rules(games[0][0]), trial_room()
    manner["weights"], manner["undos"], manner["card_score"] = np.rint(weights), 0, CARD_SCORE
    total = 0
    for deal, path[0] in games:
        total += trial(deal, progress, manner, path, seen)
    return total / len(games) / WIN_SCORE


def fit(variant, steps):
    """Each step tries random nudges both ways on new deals, and moves towards the better."""
    chance = np.random.default_rng(0)
    weights = trial_rules(tables.encode(variant, variant.deal(1))[0])[1]["weights"].astype(float)
    for step in range(steps):
        first = FIRST_DEAL + step * DEALS_IN_A_STEP
        games = [tables.encode(variant, variant.deal(first + n)) for n in range(DEALS_IN_A_STEP)]
        nudges = chance.normal(size=(NUDGES, *weights.shape))
        gains = np.array(
            [score(games, weights + n) - score(games, weights - n) for n in NUDGE_SIZE * nudges]
        )
        stride = FIRST_STRIDE * (1 - step / steps)
        weights += stride * np.tensordot(gains / (gains.std() or 1), nudges, 1) / NUDGES
    return np.rint(weights).astype(int)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", metavar="SLUG")
    parser.add_argument("--steps", type=int, default=300)
    options = parser.parse_args()
    for row in fit(VARIANTS[options.game], options.steps).tolist():
        print(f"{tuple(row)},")
