"""What the search values in each kind of game. `records.FEATURES` names the columns.

The numbers come from `tests/benchmarks/tuning.py`, on deals that the benchmarks do not use.
"""

from functools import cache

import numpy as np

from variants.building import Build, Builder
from variants.solver.records import WEIGHTS, Array

# In each table the first row is quick and the second finds short lines. Each later one is for what
# the rows before it find hard. The last column chooses the queues.
POLISHING = 1
# fmt: off
TABLES = {
    "cells": [
        (  9,  31,   5,   1,   6,   1,   6,   6,   1,   6,   3,  12,   2,   7,  37,   4,  21,   0),
        (  0,  23,   8,   2,  13,  -3,   4,   9,  -3,  -1,  -6,   2, -12,   1,  57,  -1,  13,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -5,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -5,   0,  16,   0, 120,   0),
    ],
    "refills": [
        (  1,  40,   4,   2,  -1,   5,  10,   7,   1,  -3,   3,   7, -16,   1,   0, -24,  29,   0),
        ( 13,  26,  18,  13,  -2,   0,  16,   5,   0,   3,  -2,   5, -31,   1,  -1,  -2,  20,   2),
        ( -1,  34,  16,   3,   3,   1,   3,  11,   5,   3,  -2,   0, -37,   0,  12,  -1,  26,   1),
        (  2,  11,  24,  38,   5,   0,  14,   5,  -1,   1,  -8,   6, -65,  -1,  22,   8,  35,   0),
    ],
    "no refills": [
        (  3,  16,  18,   3, -16,   9,   1,  10,   6,   1,  -6,   1,  -1,  -1,  -4,   0,  16,   0),
        (  6,   6,  19,   6, -28,   6,   6,   2,   1,   1,  -8,   2,   3,  -2,   0,  -6,  11,   2),
        (  0,  25,  20,   5,   1,   4,   0,  12,   3,   5,  -1,   7,   5,   0,  14,   0,  30,   1),
        (  2,  26,  21,  14,  -1,   6,  13,   7,   7,  -1,  -2,  -1,   0, -11,  24, -13,  74,   0),
    ],
    "cells, in suit": [
        ( 10,  49,   1,  21,  12,   8,  20,  11,   1,   0,  -1,  -2,   2,   3,  16,   0,   6,   0),
        ( 10,  49,   1,  21,  12,   8,  20,  11,   1,   0,  -1,  -2,   2,   3,  16,   0,   6,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,   2,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,   2,   0,  16,   0, 120,   0),
    ],
    "refills, wide": [
        (  4,  18,  73,   0,   0,   2,   5,   7,   1,   0,  -1,  -1,  -8,   3,   0,   2,   8,   0),
        (  4,  18,  73,   0,   0,   2,   5,   7,   1,   0,  -1,  -1,  -8,   3,   0,   2,   8,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -8,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -8,   0,  16,   0, 120,   0),
    ],
}
# fmt: on


def table_name(rules: Builder) -> str:
    if rules.cells:
        return "cells, in suit" if rules.build is Build.SAME_SUIT else "cells"
    if not rules.refills:
        return "no refills"
    return "refills" if len(rules.columns) < 10 else "refills, wide"


@cache
def weights_for(rules: Builder) -> Array:
    return np.array(TABLES[table_name(rules)], WEIGHTS)
