"""Positions as text, in Freecell Solver's board format or pile by pile."""

from variants.boards.errors import BoardError
from variants.boards.lines import rows_heading
from variants.boards.reading import read_board
from variants.boards.text import decode
from variants.boards.writing import has_plain_board, write_board

__all__ = ["BoardError", "decode", "has_plain_board", "read_board", "rows_heading", "write_board"]
