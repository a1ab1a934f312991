"""Positions as text, in Freecell Solver's board format or pile by pile."""

from variants.boards.errors import BoardError
from variants.boards.reading import MOST_BYTES, decode, read_board
from variants.boards.writing import has_plain_board, write_board

__all__ = ["MOST_BYTES", "BoardError", "decode", "has_plain_board", "read_board", "write_board"]
