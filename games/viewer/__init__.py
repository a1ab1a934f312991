"""Stepping through a game: replays, reviews and solutions."""
