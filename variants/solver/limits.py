"""The largest games that the searches' records have room for."""

MOST_CARDS, MOST_PILES = 104, 56
MOST_OPEN_COLUMNS, MOST_OPEN_CELLS = 13, 8
