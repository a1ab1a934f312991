"""My games: the list of a player's saved games."""
