"""A player's progress over time, and their achievements."""
