"""The solver under house rules: python -m tests.benchmarks.house_verdicts FILE

The file holds other solvers' verdicts, in the columns based_on, changes (rules, parted by ";"),
deal and verdict. It fails on a contradiction, or if too few of its deals are decided.
"""

import argparse
import csv
import sys
import time
from collections import Counter
from itertools import groupby
from pathlib import Path

from variants import from_rules
from variants.solver import Verdict, solve
from variants.solver.solving import warm_up

LEAST_DECIDED = 0.9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each deal")
    options = parser.parse_args()
    with options.file.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["verdict"] != "unknown"]
    total = Counter()
    for (parent, changes), deals in groupby(rows, lambda row: (row["based_on"], row["changes"])):
        warm_up(game := from_rules("\n".join([f'based_on = "{parent}"', *changes.split(";")])))
        tally, began = Counter(), time.thread_time()
        for row in deals:
            verdict = solve(game, game.deal(int(row["deal"])), seconds=options.seconds).verdict
            is_decided = verdict is not Verdict.UNKNOWN
            tally.update(
                tried=1, decided=is_decided, wrong=is_decided and verdict != row["verdict"]
            )
        print(f"{parent}, {changes}: {said(tally)}, {time.thread_time() - began:.1f} s", flush=True)
        total.update(tally)
    print(f"In all: {said(total)}")
    return bool(total["wrong"] or total["decided"] < LEAST_DECIDED * total["tried"])


def said(tally):
    return f"{tally['decided']:d} of {tally['tried']} decided, {tally['wrong']:d} contradicted"


if __name__ == "__main__":
    sys.exit(main())
