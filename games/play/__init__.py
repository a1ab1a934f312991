"""From clicks to moves, and from moves to a saved game."""
