"""How often the fair player wins, and how long its answers take in CPU time.

python -m tests.benchmarks.fair_hints [SLUG ...] [--first 1] [--deals 200]
"""

import argparse
import time

import numpy as np

from variants import VARIANTS
from variants.solver.fair.player import play_out, warm_up


def play(variant, deal):
    """Whether it is won, and the seconds for each answer, with the making of its moves."""
    times = [time.thread_time()]
    for position, _ in play_out(variant, variant.deal(deal)):
        times.append(time.thread_time())
        is_won = variant.is_won(position)
    return is_won, np.diff([*times[1:], time.thread_time()])


def report(variant, deals):
    warm_up(variant)
    wins, seconds = zip(*(play(variant, deal) for deal in deals), strict=True)
    p95, worst = 1000 * np.percentile(np.concatenate(seconds), [95, 100])
    print(f"{variant.slug:32}{np.mean(wins):7.1%}{p95:9.1f}{worst:10.0f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", metavar="SLUG", help="by default, those that hide cards"
    )
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=200)
    options = parser.parse_args()
    hiding = [slug for slug, variant in VARIANTS.items() if variant.hides_cards(variant.deal(1))]
    print(f"{'':32}{'won':>7}{'p95, ms':>9}{'worst, ms':>10}")
    for slug in options.games or hiding:
        report(VARIANTS[slug], range(options.first, options.first + options.deals))
