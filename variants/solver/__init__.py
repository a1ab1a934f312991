"""Searches for wins. Importing this package is cheap: Numba loads when a search first runs."""

from variants.solver.answers import Answer, Verdict
from variants.solver.solving import is_open, solve

# Stored with each answer. Raise it when an earlier verdict could be wrong: all are sought again.
VERSION = 2
# In the key of every other answer. Raise it when the fair player changes.
FAIR_VERSION = 3

__all__ = ["FAIR_VERSION", "VERSION", "Answer", "Verdict", "is_open", "solve"]
