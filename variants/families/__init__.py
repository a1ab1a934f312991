"""One module for each family of games."""
