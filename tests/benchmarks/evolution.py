"""The evolution strategy that tunes the searches' weights."""

import time

import numpy as np

PAIRS = 6
SHARES = (0.33, 0.25, 0.19, 0.14, 0.09)  # of the best candidates, in the next generation


def evolve(start, costs, seconds):
    """`costs(candidates, chance)` judges one generation. The weights keep their overall size."""
    chance, history, began = np.random.default_rng(1), [np.array(start, float)], time.thread_time()
    while (done := (time.thread_time() - began) / seconds) < 1:
        centre = history[-1]
        steps = chance.normal(size=(PAIRS, len(centre))) * (abs(centre) * 0.3 + 3) * (1 - done / 2)
        candidates = [*(centre + steps), *(centre - steps)]
        ranked = np.argsort(costs(candidates, chance))
        best = sum(candidates[n] * share for n, share in zip(ranked, SHARES, strict=False))
        history.append(best * np.abs(start).sum() / abs(best).sum())
    return [round(weight) for weight in np.mean(history[-len(history) // 4 :], axis=0)]
