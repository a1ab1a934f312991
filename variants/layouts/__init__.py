"""Where piles are drawn. Layout is no rule: a variant has one for each shape of screen.

The shapes that only one game has are in `figures`.
"""

from variants.layouts.columns import (
    MOST_ACROSS,
    columns_and_suits,
    columns_under_piles,
    fans,
    few_columns,
    folded_columns,
    two_rows,
    unfolded,
    wings,
)
from variants.layouts.places import beside_stock, heaps, long_rows, one_line, over_stock
from variants.layouts.reserves import (
    columns_and_long_reserve,
    columns_and_spread,
    columns_beside_reserve,
    columns_under_reserves,
    fans_and_reserves,
)
from variants.layouts.spots import (
    COLUMN_HEIGHT,
    Fan,
    Layout,
    Layouts,
    Spot,
    grid,
    of_kind,
    row,
    with_fan,
)

__all__ = [
    "COLUMN_HEIGHT",
    "MOST_ACROSS",
    "Fan",
    "Layout",
    "Layouts",
    "Spot",
    "beside_stock",
    "columns_and_long_reserve",
    "columns_and_spread",
    "columns_and_suits",
    "columns_beside_reserve",
    "columns_under_piles",
    "columns_under_reserves",
    "fans",
    "fans_and_reserves",
    "few_columns",
    "folded_columns",
    "grid",
    "heaps",
    "long_rows",
    "of_kind",
    "one_line",
    "over_stock",
    "row",
    "two_rows",
    "unfolded",
    "wings",
    "with_fan",
]
