"""How often imperfect players win the deals of each grade.

python -m tests.benchmarks.grades [SLUG ...] [--deals 50]

One is the casual player that graded them, making other errors. The other had no part in the grades:
it has the same search, but judges by rules of thumb and not by a fitted network.
"""

import argparse
import random
from statistics import fmean, median

from variants import VARIANTS, seeds
from variants.rules.unseen import looks_for_free, unseen_cards
from variants.seeds.deals import usual_deals
from variants.solver.fair import looking_ahead, networks
from variants.solver.fair.planner import Planner

OTHER_ERRORS = 1000  # a seed that grading never reaches


def share_won(planner, deals):
    variant = planner.variant
    planner.search["seed"] = OTHER_ERRORS
    return 100 * fmean(
        not planner.play_out(dealt, unseen_cards(dealt, knows_stock=looks_for_free(variant)))
        for dealt in map(variant.deal, deals)
    )


def shares(variant, count):
    """Each grade for the casual player, and then for the other."""
    hides = variant.hides_cards(variant.deal(1))
    strength = looking_ahead.CASUAL if hides else looking_ahead.CASUAL_WITH_ALL_ON_SHOW
    casual = looking_ahead.planner_for(variant, strength)
    pools = [usual_deals(variant.slug, grade) for grade in seeds.Grade]
    samples = [random.Random(0).sample(pool, min(count, len(pool))) for pool in pools]
    planners = casual, Planner(variant, networks.untrained(), strength)
    return [share_won(planner, deals) for planner in planners for deals in samples]


def show(name, figures):
    print(f"{name:32}", *(f"{figure:12.0f}" for figure in figures), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="SLUG", help="or all with every grade")
    parser.add_argument("--deals", type=int, default=50)
    options = parser.parse_args()
    graded = [slug for slug in VARIANTS if len(seeds.grades_offered(slug)) == len(seeds.Grade)]
    heads = "casual, easy", "medium", "hard", "other, easy", "medium", "hard"
    print(f"{'':32}", *(f"{head:>12}" for head in heads))
    rows = []
    for slug in options.games or graded:
        rows.append(shares(VARIANTS[slug], options.deals))
        show(slug, rows[-1])
    show(f"median of {len(rows)}", map(median, zip(*rows, strict=True)))
