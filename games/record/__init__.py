"""What a player has done: statistics, daily deals and the data that is theirs to take."""
