"""Tables of columns with reserves, which are fanned so that their cards can be read."""

from collections.abc import Sequence
from dataclasses import replace

from variants.layouts.columns import columns_under_piles, in_two_rows, with_stock_at_foot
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
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE


def columns_beside_reserve(piles: Sequence[str], waste: Fan = Fan.SQUARED) -> Layouts:
    """The reserve lies under the stock, and the columns under the foundations."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)

    reserves, height = of_kind(piles, RESERVE), 1.12 + COLUMN_HEIGHT

    def table(reserve_x: float, left: float) -> Spots:
        spots = row(reserves, reserve_x, 1.12, Fan.DOWN) | row(homes, left, 0)
        return spots | row(columns, left, 1.12, Fan.DOWN)

    left = 1.5 + waste.cells
    spots = with_fan(row([STOCK, WASTE], 0, 0), WASTE, waste) | table(0.5, left)
    wide, low = Layout(left + len(columns), height, spots), columns_under_piles(piles, waste).low
    left, margin = (1.5, 0) if reserves else (0.5, 0.5)
    tall = Layout(left + len(columns) + margin, height, table(0, left))
    return Layouts(with_stock_at_foot(tall, piles, waste), wide, low)


def columns_and_spread(piles: Sequence[str]) -> Layouts:
    """For a reserve of many cards, all on show."""
    columns, homes, spread = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, RESERVE))
    half, across = len(spread) // 2, len(columns)
    tall = row(homes, (half - len(homes)) / 2, 0) | grid(spread, 0, 1.12, across=half)
    tall |= row(columns, (half - across) / 2, 3.24, Fan.DOWN)
    wide = grid(spread, 0, 0, across=4) | row(columns, 4.5, 0, Fan.DOWN)
    wide |= grid(homes, across + 5, 0, across=1)
    side_by_side = Layout(across + 6, 4, wide)
    return Layouts(Layout(half, 3.24 + COLUMN_HEIGHT, tall), side_by_side, side_by_side)


def columns_under_reserves(piles: Sequence[str]) -> Layouts:
    """For a row of reserves that hold four cards at most."""
    columns, homes, reserves = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, RESERVE))
    across, top = max(len(columns), len(reserves), len(homes)), 2.85
    spots = row(homes, across - len(homes), 0) | row(reserves, 0, 1.06, Fan.DOWN, room=0.68)
    spots |= row(columns, 0, top, Fan.DOWN)
    width = across + 1.3 if WASTE in piles else across
    if WASTE in piles:  # it is turned so often that a thumb must reach it
        spots[WASTE] = Spot(width - 1, top, at_foot=True)
        spots[STOCK] = Spot(width - 1, top + 1.04, at_foot=True)
    else:
        spots |= row(of_kind(piles, STOCK), 0, 0)
    side = row(reserves, 0, 0, Fan.DOWN)
    if len(reserves) > 4:
        half = (len(reserves) + 1) // 2
        side = row(reserves[:half], 0, 0, Fan.DOWN, room=0.9) | row(reserves[half:], 0, 2, Fan.DOWN)
    tall = Layout(width, top + COLUMN_HEIGHT + 0.3, spots)
    return Layouts(tall, _wide(piles, side), _low(piles, side))


def fans_and_reserves(piles: Sequence[str]) -> Layouts:
    """Short columns, and a few reserves that grow long."""
    columns, homes, reserves = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, RESERVE))
    left = max((len(columns) + 1) // 2, len(homes)) + 0.4
    spots = row(homes, 0, 0) | in_two_rows(columns, 1.12) | row(reserves, left, 0, Fan.DOWN, 3.6)
    width, side = left + len(reserves), row(reserves, 0, 0, Fan.DOWN)
    spots[STOCK] = Spot(width - 1, 2.18, at_foot=True)
    return Layouts(Layout(width, 5.8, spots), _wide(piles, side), _low(piles, side))


def columns_and_long_reserve(piles: Sequence[str], cards: int) -> Layouts:
    """For one reserve of so many cards. On an upright phone it lies across the table."""
    columns, homes, reserve = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION), f"{RESERVE}1"
    width, top = max(len(columns), len(homes)), 2.18 if WASTE in piles else 1.12
    spots = row(homes, width - len(homes), 0) | row(columns, 0, top, Fan.DOWN)
    tall = with_stock_at_foot(Layout(width, top + COLUMN_HEIGHT, spots), piles)
    line = Spot(0, 1.06, Fan.RIGHT, room=width - 1)
    if WASTE not in piles:
        line = Spot(0, top + 1.04, Fan.RIGHT, at_foot=True, room=width - 2.3)
    lane = Spot(0, 0, Fan.DOWN)
    low = Spot(0.5, 0.1, Fan.PLAITED, room=2.8) if cards > 15 else lane
    tall = replace(tall, spots={**tall.spots, reserve: line})
    return Layouts(tall, _wide(piles, {reserve: lane}), _low(piles, {reserve: low}))


def _wide(piles: Sequence[str], reserves: Spots) -> Layout:
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    spots, left = _stock_and_reserves(piles, reserves)
    width = left + max(len(columns), len(homes))
    spots |= row(homes, width - len(homes), 0) | row(columns, left, 1.12, Fan.DOWN)
    return Layout(width, 1.12 + COLUMN_HEIGHT, spots)


def _low(piles: Sequence[str], reserves: Spots) -> Layout:
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    spots, left = _stock_and_reserves(piles, reserves)
    right = left + len(columns) + 0.4
    spots |= row(columns, left, 0, Fan.DOWN) | grid(homes, right, 0, across=2)
    height = max(
        COLUMN_HEIGHT + 0.4, *(spot.y + max(spot.room, 0.7) + 1 for spot in reserves.values())
    )
    return Layout(right + 2, max(height, len(homes) / 2), spots)


def _stock_and_reserves(piles: Sequence[str], reserves: Spots) -> tuple[Spots, float]:
    """At the left of the table, and where the columns can begin."""
    spots = grid(of_kind(piles, STOCK, WASTE), 0, 0, across=1) | shifted(reserves, 1.25)
    return spots, max(spot.x + 1.4 + 0.5 * (spot.fan is Fan.PLAITED) for spot in spots.values())
