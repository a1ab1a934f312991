"""Searches for wins. Importing this package is cheap: Numba loads when a search first runs."""

from variants.solver.answers import Answer, Verdict
from variants.solver.solving import is_open, solve

__all__ = ["Answer", "Verdict", "is_open", "solve"]
