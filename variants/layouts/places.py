"""Tables that never grow: lines, grids and heaps of cards."""

from collections.abc import Mapping, Sequence

from variants.layouts.spots import Fan, Layout, Layouts, Spot, Spots, grid, of_kind, row, shifted
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE


def one_line(piles: Sequence[str]) -> Layouts:
    """Places that read like the lines of a page, and then their discards."""
    places, heap = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    tall = Layout(8, 8, grid(places, 0, 0, across=8) | row(heap, 3.5, 7), centred=True)
    wide = Layout(14.4, 4, grid(places, 0, 0, across=13) | row(heap, 13.4, 3), centred=True)
    return Layouts(tall, wide, low=wide)


def long_rows(places: Sequence[str], across: int) -> Layouts:
    """A grid too wide for anything beside it on an upright screen, and its redeal."""
    spots, rows = grid(places, 0, 0, across), len(places) // across
    beneath, beside = Spot((across - 1) / 2, rows + 0.4), Spot(across + 0.4, (rows - 1) / 2)
    tall = Layout(across, rows + 1.4, spots | {STOCK: beneath}, centred=True)
    wide = Layout(across + 1.4, rows, spots | {STOCK: beside}, centred=True)
    return Layouts(tall, wide, low=wide)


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
    spots = shifted(tableau, left)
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
