"""The largest games that the searches' records have room for."""

MOST_CARDS, MOST_PILES = 104, 56
MOST_MOVES = 1024  # from one position, even with every turn of an endless stock
MOST_OPEN_COLUMNS, MOST_OPEN_CELLS, MOST_OPEN_RESERVES = 13, 8, 16
MOST_DISCARDING_COLUMNS = 10
