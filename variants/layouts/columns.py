"""Tables of columns, which grow as cards are built on them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from variants.cards import KING
from variants.layouts.spots import (
    COLUMN_HEIGHT,
    Fan,
    Layout,
    Layouts,
    Spot,
    Spots,
    grid,
    of_kind,
    row,
    shifted,
    with_fan,
)
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE

# On an upright phone, more columns than this would make a thin strip of small cards.
MOST_ACROSS = 9
MOST_UNFOLDED = 11  # any more, and the cards would be too small to play


def columns_under_piles(piles: Sequence[str], waste: Fan = Fan.SQUARED) -> Layouts:
    """The classic table: stock or cells at the top left, foundations at the top right."""
    columns = of_kind(piles, COLUMN)
    spare, homes = of_kind(piles, STOCK, WASTE, CELL, RESERVE), of_kind(piles, FOUNDATION)
    across = len(columns)

    def table(width: float, spare: list[str], spare_y: float) -> Layout:
        spots = row(spare, 0, spare_y) | row(homes, width - len(homes), 0)
        top = spare_y + 1.12
        spots |= row(columns, (width - across) / 2, top, Fan.DOWN)
        return Layout(width, top + COLUMN_HEIGHT, with_fan(spots, WASTE, waste))

    on_top = of_kind(piles, CELL, RESERVE)
    one_row = table(across, on_top, spare_y=1.06 if len(on_top) + len(homes) > across else 0)
    tall = with_stock_at_foot(one_row, piles, waste)
    if across > MOST_ACROSS:
        folded = folded_columns(piles, _side_piles(on_top, homes, piles), waste)
        tall = folded if folded.width < across else tall
    wide = table(max(across, len(spare) + waste.cells + len(homes) - 0.5), spare, spare_y=0)
    low = _columns_between_piles(spare, columns, homes, waste)
    return Layouts(tall, wide, low)


def folded_columns(piles: Sequence[str], side: Spots, waste: Fan = Fan.SQUARED) -> Layout:
    """For an upright phone: half of the columns under the others, and `side` to their right.

    Each column shares the height with the one opposite. The stock is at the foot of the side.
    """
    columns = of_kind(piles, COLUMN)
    across = (len(columns) + 1) // 2
    spots = row(columns[:across], 0, 0, Fan.UPPER) | row(columns[across:], 0, 1.06, Fan.LOWER)
    spots |= shifted(side, across + 0.2)
    width = across + 0.2 + max([waste.cells, *(spot.x + 1 for spot in side.values())])
    foot = of_kind(piles, STOCK, WASTE)
    for n, pile in enumerate(foot):
        fan = waste if pile == WASTE else Fan.SQUARED
        spots[pile] = Spot(width - fan.cells, 1.06 - n, fan, at_foot=True)
    side_height = max((spot.y + 1 for spot in side.values()), default=0) + len(foot)
    return Layout(width, max(5.4, side_height + 0.1), spots)


def unfolded(layout: Layout) -> Layout | None:
    """Two rows of columns as one, under the other piles, for when they have grown too long."""
    piles = [*layout.spots]
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    fanned = {pile for pile in piles if layout.spots[pile].fan.grows}
    if layout.is_figure or not layout.piles_that_fan(Fan.LOWER) or fanned != {*columns}:
        return None
    spots, left = {}, 0
    for pile in of_kind(piles, STOCK, WASTE, CELL, RESERVE):
        spots[pile] = Spot(left, 0, layout.spots[pile].fan)
        left += spots[pile].fan.cells
    width = max(len(columns), left + len(homes))
    spots |= row(homes, width - len(homes), 0)
    spots |= row(columns, (width - len(columns)) / 2, 1.06, Fan.DOWN)
    return Layout(width, 1.06 + COLUMN_HEIGHT, spots) if width <= MOST_UNFOLDED else None


def _side_piles(spare: Sequence[str], homes: Sequence[str], piles: Sequence[str]) -> Spots:
    """From the top down, in as few lines as leave room for the stock and the waste."""
    side, most = [*spare, *homes], 6 - len(of_kind(piles, STOCK, WASTE))
    if max(len(spare), len(homes)) <= most < len(side):
        return grid(spare, 0, 0, across=1) | grid(homes, 1, 0, across=1)
    return grid(side, 0, 0, across=ceil(len(side) / most) or 1)


def with_stock_at_foot(layout: Layout, piles: Sequence[str], waste: Fan = Fan.SQUARED) -> Layout:
    """On an upright phone, where a thumb can reach it."""
    if STOCK not in piles:
        return layout
    spots = {
        pile: spot._replace(fan=Fan.UPPER) if spot.fan is Fan.DOWN else spot
        for pile, spot in layout.spots.items()
    }
    y = max(spot.y for spot in spots.values() if spot.fan is Fan.UPPER) + 1.04
    spots[STOCK] = Spot(layout.width - 1, y, at_foot=True)
    if WASTE in piles:
        spots[WASTE] = Spot(layout.width - 1.15 - waste.cells, y, waste, at_foot=True)
    return Layout(layout.width, layout.height + 1, spots)


def few_columns(piles: Sequence[str]) -> Layouts:
    """So few that the cards are largest with the other piles at the sides."""
    usual = columns_under_piles(piles)
    return usual._replace(wide=replace(usual.low, height=COLUMN_HEIGHT + 0.4))


def columns_and_suits(piles: Sequence[str]) -> Layouts:
    """The columns have the whole height. Finished suits overlap, as nothing is played to them."""
    columns, homes, stock = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, STOCK))
    across, height = len(columns), COLUMN_HEIGHT + 0.5
    beneath = {
        home: Spot(0.5 * n, 1.04, layer=KING * n, at_foot=True) for n, home in enumerate(homes)
    }
    one_row = Layout(across, height, row(columns, 0, 0, Fan.UPPER) | beneath)

    def beside(top: float, step: float) -> Spots:
        return {home: Spot(0, top + step * n, layer=KING * n) for n, home in enumerate(homes)}

    spots = row(stock, 0, 0) | beside(1.1 * len(stock), 0.18) | row(columns, 1.2, 0, Fan.DOWN)
    wide = Layout(across + 1.2, height, spots)
    if across > MOST_ACROSS:
        return Layouts(folded_columns(piles, beside(0, 0.3)), wide, low=wide)
    return Layouts(with_stock_at_foot(one_row, piles), wide, low=wide)


def _columns_between_piles(
    spare: Sequence[str], columns: Sequence[str], homes: Sequence[str], waste: Fan
) -> Layout:
    """On a low screen the other piles stand at the sides, leaving the columns its full height."""
    left = 2 if len(spare) > 3 else waste.cells * bool(spare)
    spots = grid(spare, 0, 0, across=2 if len(spare) > 3 else 1)
    first = left + 0.4 * bool(left)
    spots |= row(columns, first, 0, Fan.DOWN)
    right = 1 if len(homes) == 4 and len(columns) > 10 else 2
    spots |= grid(homes, first + len(columns) + 0.4, 0, across=right)
    height = max(COLUMN_HEIGHT, *(spot.y + 1 for spot in spots.values()))
    return Layout(first + len(columns) + 0.4 + right, height, with_fan(spots, WASTE, waste))


def two_rows(piles: Sequence[str]) -> Layouts:
    """For so many columns that the cards are larger in two rows, if the screen has the height."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    across = (len(columns) + 1) // 2
    width, lines = max(across, len(homes)), ceil(len(homes) / 4) or 1
    beneath = shifted(in_two_rows(columns, 1.06), (width - across) / 2)
    tall = Layout(width, 5.7, row(homes, width - len(homes), 0) | beneath)
    beside = grid(homes, across + 0.4, 0, across=lines)
    wide = Layout(across + 0.4 + lines, 4.1, beside | in_two_rows(columns, 0))
    return Layouts(tall, wide, columns_under_piles(piles).low)


def in_two_rows(columns: Sequence[str], y: float) -> Spots:
    across = (len(columns) + 1) // 2
    upper, lower = columns[:across], columns[across:]
    return row(upper, 0, y, Fan.UPPER) | row(lower, (across - len(lower)) / 2, y + 1.06, Fan.LOWER)


def fans(piles: Sequence[str]) -> Layouts:
    """Many short columns in two rows on every screen, with any redeal near the foundations."""
    columns, homes, redeal = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, STOCK))
    tall = two_rows(piles).tall
    side = tall.width + 0.4
    spots = in_two_rows(columns, 0) | grid(homes, side, 0, across=2) | row(redeal, side + 0.5, 2.2)
    wide = Layout(side + 2, 3.7, spots)
    return Layouts(replace(tall, spots={**tall.spots, **row(redeal, 0, 0)}), wide, low=wide)


def wings(piles: Sequence[str]) -> Layouts:
    """Rows that spread outwards from a tower of foundations, where the screen is wide enough."""
    rows, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    side = (len(rows) + 1) // 2  # the rows in a wing, and as many cells for each to spread over
    spots = grid(homes, side, (side - len(homes)) / 2, across=1)
    spots |= {pile: Spot(side - 1.15, y, Fan.LEFT) for y, pile in enumerate(rows[:side])}
    spots |= {pile: Spot(side + 1.15, y, Fan.RIGHT) for y, pile in enumerate(rows[side:])}
    castle = Layout(2 * side + 1, side, spots, centred=True)
    return Layouts(columns_under_piles(piles).tall, wide=castle, low=castle)
