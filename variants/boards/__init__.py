"""Positions as text, in Freecell Solver's board format."""

from variants.boards.errors import BoardError
from variants.boards.reading import MOST_BYTES, decode, read_board
from variants.boards.writing import write_board

__all__ = ["MOST_BYTES", "BoardError", "decode", "read_board", "write_board"]
