"""A search for games in which cards are dealt on columns and thrown away, as in Aces Up."""
