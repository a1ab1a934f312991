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
        ( 12,  49,   4,   3,  16,  -4,   6,   6,   1,   0,  -1,   6,  -5,   0,  28,  -9,  10,   0),
        ( 12,  49,   4,   3,  16,  -4,   6,   6,   1,   0,  -1,   6,  -5,   0,  28,  -9,  10,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -5,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,  -5,   0,  16,   0, 120,   0),
    ],
    "refills": [
        (  6,  52,  14,   2,   0,   4,  15,   0,   1,   2,  -1,   1, -28,   2,   0,  -2,  30,   0),
        (  6,  52,  14,   2,   0,   4,  15,   0,   1,   2,  -1,   1, -28,   2,   0,  -2,  30,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4, -28,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4, -28,   0,  16,   0, 120,   0),
    ],
    "no refills": [
        (  7,  16,  19,   1, -11,  -1,   6,   2,   1,   0,  -1,   5,   6,   1,   0,  -5,  33,   0),
        (  7,  16,  19,   1, -11,  -1,   6,   2,   1,   0,  -1,   5,   6,   1,   0,  -5,  33,   2),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,   6,   0,  16,   0,  32,   1),
        (  0,  24,  16,   8,   8,   4,   4,   4,   2,   4,  -4,   4,   6,   0,  16,   0, 120,   0),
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
