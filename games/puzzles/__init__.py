"""Positions with one move to find: the shipped puzzles, and a player's own mistakes."""
