"""How often the player that does not peek wins, and the CPU time that it takes.

python -m tests.benchmarks.fair_player [SLUG ...] [--first 1] [--deals 200]
"""

import argparse
import time

import numpy as np

from variants import VARIANTS
from variants.solver.fair.player import turns, warm_up


def play(variant, deal):
    """Whether it is won, and the seconds for each turn."""
    times = [time.thread_time()]
    for turn in turns(variant, variant.deal(deal)):
        times.append(time.thread_time())
        last = turn.position
    return variant.is_won(last), np.diff(times)


def report(variant, deals):
    warm_up(variant)
    wins, seconds = zip(*(play(variant, deal) for deal in deals), strict=True)
    by_deal = [1000 * turns.sum() for turns in seconds]
    figures = np.mean(by_deal), max(by_deal), 1000 * np.percentile(np.concatenate(seconds), 95)
    print(f"{variant.slug:32}{np.mean(wins):7.1%}", *(f"{n:12.0f}" for n in figures), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="SLUG", help="or all that hide cards")
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=200)
    options = parser.parse_args()
    hiding = [slug for slug, variant in VARIANTS.items() if variant.hides_cards(variant.deal(1))]
    print(f"{'':32}{'won':>7}", *(f"{n:>12}" for n in ("ms a deal", "slowest", "p95 a turn")))
    for slug in options.games or hiding:
        report(VARIANTS[slug], range(options.first, options.first + options.deals))
