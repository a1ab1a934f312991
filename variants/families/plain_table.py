"""A table with no shape of its own, which has room for any piles."""

from collections.abc import Sequence

from variants.layouts import COLUMN_HEIGHT, Fan, Layout, Layouts, grid, of_kind, row
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE


def plain_table(piles: Sequence[str], *, fanned: bool = True) -> Layouts:
    """The other piles in rows, and the columns beneath them."""
    columns = of_kind(piles, COLUMN)
    others = of_kind(piles, STOCK, WASTE, CELL, RESERVE, FOUNDATION)

    def table(across: int) -> Layout:
        across = max(across, len(columns) * fanned)
        top = -(-len(others) // across) + 0.12
        spots = row(columns, 0, top, Fan.DOWN) if fanned else grid(columns, 0, top, across)
        height = COLUMN_HEIGHT if fanned else -(-len(columns) // across)
        return Layout(across, top + height, grid(others, 0, 0, across) | spots, centred=not fanned)

    wide = table(max(len(others), 8))
    return Layouts(table(7 if fanned else 8), wide, low=wide)
