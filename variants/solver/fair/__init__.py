"""A player that sees only what a person at the table has seen."""
