"""Tests marked `soak` run a few rounds. For all of them: SOAK=1 python3 run.py test -m soak"""

import os

IS_FULL = bool(os.environ.get("SOAK"))


def rounds(few, full):
    return full if IS_FULL else few
