"""How many dead games are noticed, and at what cost.

    python -m tests.benchmarks.dead_ends [SLUG ...] [--deals 1-20]

A careless player plays each deal to a standstill, and a plain search says whether that is dead.
The same search checks the position in which the notice first appears.
"""

import argparse
import time
from collections import Counter
from statistics import mean

from tests.standstills import careless_game, is_dead
from variants import VARIANTS
from variants.assists.dead_ends import is_dead_end
from variants.rules.unseen import knows_stock

MOST_POSITIONS = 1500


def measure(variant, deal, seconds):
    """What to count for one game. Adds each move's cost to `seconds`."""
    start, first_notice = variant.deal(deal), None
    for moment in careless_game(variant, deal):
        seen = knows_stock(variant, start, moment.line)
        variant.card_moves(moment.position)  # which drawing the table needs anyway
        began = time.process_time()
        is_noticed = is_dead_end(variant, moment.position, knows_stock=seen)
        seconds.append(time.process_time() - began)
        if is_noticed:
            first_notice = moment
            break
    truth = is_dead(variant, moment, MOST_POSITIONS)
    if truth and variant.legal_moves(moment.position):
        return "noticed" if first_notice else "missed"
    if truth is None:
        return "noticed, too large to check" if first_notice else "undecided"
    return "no move" if truth else "FALSE ALARM" if first_notice else "alive"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", default="1-20")
    options = parser.parse_args()
    first, last = map(int, options.deals.split("-"))
    total, seconds = Counter(), []
    for slug in options.slugs:
        counts = Counter(measure(VARIANTS[slug], deal, seconds) for deal in range(first, last + 1))
        print(slug, dict(counts))
        total += counts
    print("all", dict(total))
    p95 = sorted(seconds)[len(seconds) * 95 // 100]
    print(f"{len(seconds)} moves, in ms: mean {mean(seconds) * 1000:.2f},", end=" ")
    print(f"p95 {p95 * 1000:.2f}, worst {max(seconds) * 1000:.1f}")


if __name__ == "__main__":
    main()
