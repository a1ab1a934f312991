"""Positions as text, in Freecell Solver's board format or pile by pile."""

from variants.boards.errors import BoardError
from variants.boards.lines import rows_heading
from variants.boards.reading import Reading, read_board, read_with_unknowns
from variants.boards.text import decode
from variants.boards.writing import has_plain_board, write_board

__all__ = [
    "BoardError",
    "Reading",
    "decode",
    "has_plain_board",
    "read_board",
    "read_with_unknowns",
    "rows_heading",
    "write_board",
]
