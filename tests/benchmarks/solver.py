"""The solver in every game: python -m tests.benchmarks.solver [SLUG ...]

Times are CPU times, and include shortening and replaying the line. Each row has a process of its
own, whose peak memory includes Python and Numba. It fails on too much memory or a wrong verdict.
"""

import argparse
import csv
import math
import multiprocessing
import random
import resource
import statistics
import sys
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import freecell_solver, odds, solver_table
from variants import VARIANTS, seeds
from variants.rules.safe_cards import forced_move
from variants.seeds.odds import Odds
from variants.solver import Verdict, solve
from variants.solver.solving import GENERAL, warm_up

MOST_MEGABYTES = 300
FEWEST_DEALS = 200  # a row that is cut short has a multiple of this
HEADINGS = ("tried", "0.1 s %", "1 s %", "mean ms", "line", "won %", "MB")


class Result(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int


def timed(variant, position):
    began = time.thread_time()
    answer = solve(variant, position, seconds=1)
    return Result(answer.verdict, time.thread_time() - began, len(answer.line))


def after_careless_moves(variant, number):
    """A winnable deal, 5 to 40 random moves on, or as many as it allows."""
    chance = random.Random(number)
    position = variant.deal(chance.choice(list(seeds.winnable_deals(variant.slug)) or [number]))
    for _ in range(chance.randint(5, 40)):
        if moves := variant.legal_moves(position):
            position = variant.play(
                position, forced_move(variant, position) or chance.choice(moves)
            )
    return position


def measure(cases, is_careless, most_seconds=math.inf):
    """A result for each slug and number, and the process's peak memory in megabytes."""
    results = []
    for slug, number in cases:
        warm_up(variant := VARIANTS[slug])
        position = after_careless_moves(variant, number) if is_careless else variant.deal(number)
        results.append(timed(variant, position))
        if len(results) % FEWEST_DEALS == 0 and sum(r.seconds for r in results) > most_seconds:
            break
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return results, peak / (1e6 if sys.platform == "darwin" else 1e3)


def in_a_new_process(function, *arguments):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([GENERAL])
    with context.Pool(1) as pool:
        return pool.apply(function, arguments)


def report(name, results, megabytes=None):
    def share(limit, *verdicts):
        count = sum(r.verdict in verdicts and r.seconds <= limit for r in results)
        return f"{100 * count / len(results):.1f}"

    decided = Verdict.WINNABLE, Verdict.UNWINNABLE
    lines = [r.moves for r in results if r.verdict is Verdict.WINNABLE]
    figures = (
        len(results),
        share(0.1, *decided),
        share(1, *decided),
        f"{1000 * statistics.mean(r.seconds for r in results):.1f}",
        f"{statistics.median(lines):.0f}" if lines else "",
    )
    print_row(name, *figures, share(1, Verdict.WINNABLE), f"{megabytes:.0f}" if megabytes else "")
    return figures


def odds_from(results):
    in_time = [result.verdict for result in results if result.seconds <= 1]
    return Odds(len(results), *map(in_time.count, (Verdict.WINNABLE, Verdict.UNWINNABLE)))


def print_row(name, *figures):
    print(f"{name:32}", *(f"{figure:>8}" for figure in figures), flush=True)


def contradictions(slug, verdicts, folders):
    """With the files SLUG.tsv, whose columns are `deal` and `verdict`."""
    for path in filter(Path.exists, (folder / f"{slug}.tsv" for folder in folders)):
        for row in csv.DictReader(path.read_text().splitlines(), delimiter="\t"):
            ours = verdicts.get(int(row["deal"]))
            if {ours, row["verdict"]} == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
                yield f"{slug} {row['deal']} is {ours}, but {row['verdict']} in {path}"


def run_deals(options):
    """Prints a row for each game, and yields what is wrong."""
    for slug in options.slugs:
        variant = VARIANTS[slug]
        numbers = range(options.first, options.first + (options.deals or 1000))
        cases = [(slug, n) for n in numbers]
        results, megabytes = in_a_new_process(measure, cases, False, options.most_seconds)
        numbers, figures = numbers[: len(results)], report(slug, results, megabytes)
        if options.record:
            solver_table.record(slug, figures)
            odds.record(slug, odds_from(results))
        if megabytes > MOST_MEGABYTES:
            yield f"{slug} took {megabytes:.0f} MB"
        verdicts = {n: result.verdict for n, result in zip(numbers, results, strict=True)}
        yield from contradictions(slug, verdicts, options.verdicts)
        if freecell_solver.can_play(slug) and not options.alone:
            peers = [Result(*freecell_solver.solve(variant, variant.deal(n))) for n in numbers]
            report("  fc-solve", peers)


def run_careless(options):
    """Prints a row for each family, whose games take turns, and yields what is wrong."""
    families = defaultdict(list)
    for slug in options.slugs:
        families[VARIANTS[slug].about.family.value].append(slug)
    for family, slugs in families.items():
        cases = list(
            zip(cycle(slugs), range(options.first, options.first + (options.deals or 200)))
        )
        results, megabytes = in_a_new_process(measure, cases, True)
        report(family, results, megabytes)
        if megabytes > MOST_MEGABYTES:
            yield f"{family} took {megabytes:.0f} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=list(VARIANTS), metavar="SLUG")
    parser.add_argument("--deals", type=int, help="for each row, at most: 1000")
    parser.add_argument("--first", type=int, default=1, help="tune on deals above 10,000")
    parser.add_argument("--careless", action="store_true", help="200 played positions a family")
    parser.add_argument("--verdicts", type=Path, action="append", default=[], metavar="FOLDER")
    parser.add_argument("--alone", action="store_true", help="leave out Freecell Solver")
    parser.add_argument("--record", action="store_true", help="in seeds/odds.txt and the docs")
    parser.add_argument("--most-seconds", type=float, default=8, help="for a row of over 200")
    options = parser.parse_args()
    if unknown := [slug for slug in options.slugs if slug not in VARIANTS]:
        parser.error(f"no such game: {unknown[0]}")
    if missing := [folder for folder in options.verdicts if not folder.is_dir()]:
        parser.error(f"no such folder: {missing[0]}")
    # Compiling takes memory that is not the search's.
    in_a_new_process(warm_up, *map(VARIANTS.get, options.slugs))
    print_row("", *HEADINGS)
    faults = list(run_careless(options) if options.careless else run_deals(options))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
