"""What a player has done: statistics and daily deals."""
