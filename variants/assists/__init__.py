"""What the table does for a player, short of a search by the solver."""
