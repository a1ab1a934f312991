"""Where piles are drawn. Layout is no rule: a variant has one for each shape of screen.

Coordinates count cells of one card and its gap, from the top left.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil
from typing import NamedTuple

from variants.cards import KING
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, kind_of

# The height of a column, in cells, at which 13 cards still show their whole index.
COLUMN_HEIGHT = 2.9
# On an upright phone, more columns than this would make a thin strip of small cards.
MOST_ACROSS = 9


class Fan(Enum):
    SQUARED = "squared"
    DOWN = "down"
    UPPER = "upper"  # down, sharing the table's height with a row of LOWER piles
    LOWER = "lower"
    LEFT = "left"
    RIGHT = "right"
    TOP_THREE = "top three"
    TOP_ASIDE = "top aside"  # the top card lies in the next cell

    @property
    def grows(self) -> bool:
        """Whether every card shows, so that the pile's length depends on its size."""
        return self not in (Fan.SQUARED, Fan.TOP_THREE, Fan.TOP_ASIDE)

    @property
    def cells(self) -> int:
        return 2 if self in (Fan.TOP_THREE, Fan.TOP_ASIDE) else 1


class Spot(NamedTuple):
    x: float
    y: float
    fan: Fan = Fan.SQUARED
    layer: int = 0  # a pile on a higher layer overlaps one on a lower
    at_foot: bool = False  # it keeps to the bottom of the screen, however tall that is


Spots = dict[str, Spot]


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    spots: Mapping[str, Spot]
    centred: bool = False  # for layouts that never grow downwards

    def mirrored(self) -> "Layout":
        """For the other hand. The columns move as a block, so that they still read in order."""
        xs = [spot.x for pile, spot in self.spots.items() if kind_of(pile) == COLUMN]
        shift = self.width - 1 - max(xs) - min(xs)
        spots = {}
        for pile, spot in self.spots.items():
            x = spot.x + shift if kind_of(pile) == COLUMN else self.width - spot.fan.cells - spot.x
            spots[pile] = spot._replace(x=x)
        return replace(self, spots=spots)

    def piles_that_fan(self, fan: Fan) -> dict[float, str]:
        """By how far across they lie."""
        return {spot.x: pile for pile, spot in self.spots.items() if spot.fan is fan}


class Layouts(NamedTuple):
    tall: Layout  # an upright phone or tablet
    wide: Layout  # a desktop
    low: Layout  # a phone on its side


def row(piles: Sequence[str], x: float, y: float, fan: Fan = Fan.SQUARED) -> Spots:
    return {pile: Spot(x + n, y, fan) for n, pile in enumerate(piles)}


def grid(piles: Sequence[str], x: float, y: float, across: int) -> Spots:
    return {pile: Spot(x + n % across, y + n // across) for n, pile in enumerate(piles)}


def of_kind(piles: Sequence[str], *kinds: str) -> list[str]:
    return [pile for kind in kinds for pile in piles if kind_of(pile) == kind]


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
    tall = _with_stock_at_foot(one_row, piles, waste)
    if across > MOST_ACROSS:
        folded = folded_columns(piles, _side_piles([*on_top, *homes], piles), waste)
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
    spots |= {pile: spot._replace(x=spot.x + across + 0.2) for pile, spot in side.items()}
    width = across + 0.2 + max([waste.cells, *(spot.x + 1 for spot in side.values())])
    foot = of_kind(piles, STOCK, WASTE)
    for n, pile in enumerate(foot):
        fan = waste if pile == WASTE else Fan.SQUARED
        spots[pile] = Spot(width - fan.cells, 1.06 - n, fan, at_foot=True)
    side_height = max((spot.y + 1 for spot in side.values()), default=0) + len(foot)
    return Layout(width, max(5.4, side_height + 0.1), spots)


def _side_piles(side: Sequence[str], piles: Sequence[str]) -> Spots:
    """From the top down, in as few lines as leave room for the stock and the waste."""
    lines = ceil(len(side) / (6 - len(of_kind(piles, STOCK, WASTE)))) or 1
    down = ceil(len(side) / lines)
    return {pile: Spot(n // down, n % down) for n, pile in enumerate(side)}


def _with_stock_at_foot(layout: Layout, piles: Sequence[str], waste: Fan = Fan.SQUARED) -> Layout:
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

    def beside(top: float) -> Spots:
        return {home: Spot(0, top + 0.18 * n, layer=KING * n) for n, home in enumerate(homes)}

    spots = row(stock, 0, 0) | beside(1.1 * len(stock)) | row(columns, 1.2, 0, Fan.DOWN)
    wide = Layout(across + 1.2, height, spots)
    if across > MOST_ACROSS:
        return Layouts(folded_columns(piles, beside(0)), wide, low=wide)
    return Layouts(_with_stock_at_foot(one_row, piles), wide, low=wide)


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


def one_line(piles: Sequence[str]) -> Layouts:
    """Places that read like the lines of a page, and then their discards."""
    places, heap = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    tall = Layout(8, 8, grid(places, 0, 0, across=8) | row(heap, 3.5, 7), centred=True)
    wide = Layout(14.4, 4, grid(places, 0, 0, across=13) | row(heap, 13.4, 3), centred=True)
    return Layouts(tall, wide, low=wide)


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
    return Layouts(_with_stock_at_foot(tall, piles, waste), wide, low)


def with_fan(spots: Spots, pile: str, fan: Fan) -> Spots:
    return {name: spot._replace(fan=fan) if name == pile else spot for name, spot in spots.items()}


def two_rows(piles: Sequence[str]) -> Layouts:
    """For so many columns that the cards are larger in two rows, if the screen has the height."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    across = (len(columns) + 1) // 2
    tall = Layout(across, 5.7, row(homes, across - len(homes), 0) | _two_rows(columns, 1.06))
    wide = Layout(across + 1.4, 4.1, grid(homes, across + 0.4, 0, across=1) | _two_rows(columns, 0))
    return Layouts(tall, wide, columns_under_piles(piles).low)


def _two_rows(columns: Sequence[str], y: float) -> Spots:
    across = (len(columns) + 1) // 2
    upper, lower = columns[:across], columns[across:]
    return row(upper, 0, y, Fan.UPPER) | row(lower, (across - len(lower)) / 2, y + 1.06, Fan.LOWER)


def fans(piles: Sequence[str]) -> Layouts:
    """Many short columns in two rows on every screen, with any redeal near the foundations."""
    columns, homes, redeal = (of_kind(piles, kind) for kind in (COLUMN, FOUNDATION, STOCK))
    tall = two_rows(piles).tall
    side = tall.width + 0.4
    spots = _two_rows(columns, 0) | grid(homes, side, 0, across=2) | row(redeal, side + 0.5, 2.2)
    wide = Layout(side + 2, 3.7, spots)
    return Layouts(replace(tall, spots={**tall.spots, **row(redeal, 0, 0)}), wide, low=wide)


def long_rows(places: Sequence[str], across: int) -> Layouts:
    """A grid too wide for anything beside it on an upright screen, and its redeal."""
    spots, rows = grid(places, 0, 0, across), len(places) // across
    beneath, beside = Spot((across - 1) / 2, rows + 0.4), Spot(across + 0.4, (rows - 1) / 2)
    tall = Layout(across, rows + 1.4, spots | {STOCK: beneath}, centred=True)
    wide = Layout(across + 1.4, rows, spots | {STOCK: beside}, centred=True)
    return Layouts(tall, wide, low=wide)


def wings(piles: Sequence[str]) -> Layouts:
    """Rows that spread outwards from a tower of foundations, where the screen is wide enough."""
    rows, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    side = (len(rows) + 1) // 2  # the rows in a wing, and as many cells for each to spread over
    spots = grid(homes, side, (side - len(homes)) / 2, across=1)
    spots |= {pile: Spot(side - 1.15, y, Fan.LEFT) for y, pile in enumerate(rows[:side])}
    spots |= {pile: Spot(side + 1.15, y, Fan.RIGHT) for y, pile in enumerate(rows[side:])}
    castle = Layout(2 * side + 1, side, spots, centred=True)
    return Layouts(columns_under_piles(piles).tall, wide=castle, low=castle)


def over_stock(
    tableau: Spots, piles: Sequence[str], stock: Fan = Fan.SQUARED, spread: float = 0
) -> Layout:
    """A tableau that never grows, with the other piles beneath it. Its columns need `spread`."""
    width = max(spot.x for spot in tableau.values()) + 1
    others = of_kind(piles, WASTE, FOUNDATION)
    x = (width - stock.cells - 1.25 * len(others)) / 2
    y = max(spot.y for spot in tableau.values()) + spread + 1.15
    spots = {pile: Spot(x + stock.cells + 0.25 + 1.25 * n, y) for n, pile in enumerate(others)}
    return Layout(width, y + 1, tableau | {STOCK: Spot(x, y, stock)} | spots, centred=True)


def beside_stock(
    tableau: Spots, piles: Sequence[str], stock: Fan = Fan.SQUARED, spread: float = 0
) -> Layout:
    """A tableau that never grows, with the stock on its left and any foundation on its right."""
    left = stock.cells + 0.4
    spots = {pile: spot._replace(x=spot.x + left) for pile, spot in tableau.items()}
    right = max(spot.x for spot in spots.values()) + 1.4
    spots |= {STOCK: Spot(0, 0, stock), WASTE: Spot(stock.cells - 1, 1.1), "f1": Spot(right, 0)}
    spots = {pile: spots[pile] for pile in piles}
    width = max(spot.x for spot in spots.values()) + 1
    return Layout(width, max(spot.y for spot in tableau.values()) + spread + 1, spots, centred=True)


def heaps(covered_by: Mapping[str, Sequence[str]], base: Sequence[str], rise: float) -> Spots:
    """Overlapping rows, in which each card lies midway behind those that cover it."""
    xs = {pile: float(n) for n, pile in enumerate(base)}
    levels = dict.fromkeys(base, 0)
    for pile, covers in reversed(list(covered_by.items())):
        xs[pile] = sum(xs[cover] for cover in covers) / len(covers)
        levels[pile] = levels[covers[0]] + 1
    peak = max(levels.values())
    layers = {pile: peak - level for pile, level in levels.items()}
    return {pile: Spot(xs[pile], layer * rise, layer=layer) for pile, layer in layers.items()}
