"""Tests marked `soak` run a few rounds. For all of them: SOAK=1 python3 run.py test -m soak"""

import os

import pytest

IS_FULL = bool(os.environ.get("SOAK"))


def rounds(few, full):
    return full if IS_FULL else few


# For a slow test whose ground others also cover.
only_in_full = pytest.mark.skipif(not IS_FULL, reason="only with SOAK=1")
