"""Searches for wins. Importing this package is cheap: Numba loads when a search first runs."""

from variants.solver.verdict import Answer, Verdict, is_open, solve

__all__ = ["Answer", "Verdict", "is_open", "solve"]
