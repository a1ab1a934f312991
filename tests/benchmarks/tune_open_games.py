"""Tunes the open games' weights.tsv: python -m tests.benchmarks.tune_open_games SLUG ...

Each row starts from its present value and follows an evolution strategy, on deals from 10,001 that
the first rows before it fail to decide.
"""

import argparse
import math
import random
import time
from itertools import count, cycle

import numpy as np

from tests.benchmarks.evolution import evolve
from variants import VARIANTS
from variants.seeds import winnable_deals
from variants.solver.open_games import search, tables
from variants.solver.open_games.records import WEIGHTS
from variants.solver.open_games.strategy import FIRST_SIZES, Attempt
from variants.solver.open_games.weights import POLISHING, table_name, weights_for

DEALS_PER_GENERATION = 30


def run(deal, row, size):
    """Whether it was decided, the states that it took, and the line's length."""
    attempt = Attempt(*deal, deadline=math.inf)
    found = attempt.run(np.array([tuple(map(round, row))], WEIGHTS)[0], size)
    if isinstance(found, search.Search):
        return True, attempt.states, len(attempt.line_of(found))
    return found == search.EXHAUSTED, attempt.states, 0


def after_careless_play(variant, number):
    """For a game in which nearly every deal is lost at once: a seed, a few random moves in."""
    chance = random.Random(number)
    position = variant.deal(chance.choice([d for d in winnable_deals(variant.slug) if d > 1000]))
    for _ in range(chance.randint(0, 4)):
        position = variant.play(position, chance.choice(variant.legal_moves(position)))
        if variant.is_stuck(position):
            break
    return position


def hard_deals(games, rows, seconds, careless):
    deals, until = [], time.thread_time() + seconds
    for number, variant in zip(count(10_001), cycle(games)):
        position = after_careless_play(variant, number) if careless else variant.deal(number)
        deal = (tables.rulebook_for(variant), *tables.encode(variant, position))
        if not any(
            run(deal, row, size)[0] for row, size in zip(rows, FIRST_SIZES[:3], strict=False)
        ):
            deals.append(deal)
        if time.thread_time() > until or len(deals) == 3000:
            return deals
    return deals


def improve(row, deals, size, move_cost, seconds):
    *start, queues, judging = row

    def costs(candidates, chance):
        sample = [deals[n] for n in chance.integers(len(deals), size=DEALS_PER_GENERATION)]
        results = np.array(
            [[run(d, [*c, queues, judging], size) for d in sample] for c in candidates]
        )
        decided, states, lengths = results.transpose(2, 0, 1)
        lengths = np.where(lengths, lengths, lengths.max(axis=0))
        return (np.log(states + 400) + 1.5 * (1 - decided) + move_cost * lengths).mean(axis=1)

    return (*evolve(start, costs, seconds), queues, judging)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="+", help="games that share a table")
    parser.add_argument("--seconds", type=float, default=60, help="for each row")
    parser.add_argument("--move-cost", type=float, default=0.01, help="for the first row")
    parser.add_argument("--rows", type=int, nargs="+", help="counting from 0; all by default")
    parser.add_argument("--careless", action="store_true", help="start from played seeds")
    options = parser.parse_args()
    games = [VARIANTS[slug] for slug in options.slugs]
    rows = weights_for(games[0]).tolist()
    for turn in options.rows or range(len(rows)):
        deals = hard_deals(games, rows[:turn], options.seconds / 5, options.careless)
        move_cost = {0: options.move_cost, POLISHING: 0 if games[0].cells else 0.01}.get(turn, 0)
        size = min(FIRST_SIZES[turn], 16_000)
        rows[turn] = improve(rows[turn], deals, size, move_cost, options.seconds)
        print(table_name(games[0]), *rows[turn], sep="\t", flush=True)


if __name__ == "__main__":
    main()
