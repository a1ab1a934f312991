"""Hints, verdicts and reviews: the solver, put to a player's use."""
