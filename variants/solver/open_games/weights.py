"""What the search values in each kind of game. `records.FEATURES` explains weights.tsv's columns.

In each table the first row is quick and the second, without cells, finds short lines. Each later
one is for what the rows before it find hard. Most come from `tests/benchmarks/tune_open_games.py`,
on deals that the benchmarks do not use. Those in round numbers are guesses that proved good enough.
"""

import csv
from pathlib import Path

import numpy as np

from variants.building import Build, Builder
from variants.caching import cache_by_variant
from variants.solver.compiling import Array
from variants.solver.open_games.records import WEIGHTS

POLISHING = 1


def table_name(variant: Builder) -> str:
    if variant.cells:
        return "cells, in suit" if variant.build is Build.SAME_SUIT else "cells"
    name = "refills" if variant.refills else "no refills"
    return f"{name}, wide" if len(variant.columns) > 10 else name


@cache_by_variant
def weights_for(variant: Builder) -> Array:
    with Path(__file__).with_suffix(".tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    names, ours = WEIGHTS.names or (), [row for row in rows if row["table"] == table_name(variant)]
    return np.array([tuple(int(row[name]) for name in names) for row in ours], WEIGHTS)
