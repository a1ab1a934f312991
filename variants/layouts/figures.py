"""The figures by which players know a game. Each is given that game's piles."""

from collections.abc import Mapping, Sequence

from variants.layouts.places import heaps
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
)
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE

Points = Sequence[tuple[float, float]]


def cross(piles: Sequence[str]) -> Layouts:
    """Five piles, and a foundation in each corner."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)

    def figure(x: float, y: float, like: Spot) -> Spots:
        arms = _at(columns, [(x, 0), (0, y), (x, y), (2 * x, y), (x, 2 * y)], like)
        return arms | _at(homes, _corners(0, 0, 2 * x, 2 * y))

    upright = figure(1.1, 1.68, Spot(0, 0, Fan.DOWN, room=0.64, shown=5))
    tall = _figure(upright | {WASTE: Spot(3.5, 2.96), STOCK: Spot(3.5, 4)})
    wide = _stock_beside(piles, figure(1.9, 1.03, Spot(0, 0, Fan.RIGHT, room=0.85, shown=5)))
    return Layouts(tall, wide, low=wide)


def tomb(piles: Sequence[str]) -> Layouts:
    """A foundation in the centre of a cross of places, and one in each corner."""
    figure = _at(of_kind(piles, COLUMN), [(1.4, 0.12), (0.25, 1.17), (2.55, 1.17), (1.4, 2.22)])
    figure |= _at(of_kind(piles, FOUNDATION), [(1.4, 1.17), *_corners(0, 0, 2.8, 2.34)])
    wide = _stock_beside(piles, figure)
    return Layouts(_stock_beneath(piles, figure), wide, low=wide)


def windmill(piles: Sequence[str]) -> Layouts:
    """Four sails of two cards about a foundation, and another between each two."""
    sails, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    level = [(0, 2), (1, 2), (3.2, 2), (4.2, 2)]
    figure = _at(sails, [(2.1, 0), (2.1, 1), *level, (2.1, 3), (2.1, 4)])
    figure |= _at(homes, [(2.1, 2), *_corners(0.7, 0.7, 3.5, 3.3)])
    tall = _figure(figure | {WASTE: Spot(3.2, 4.55), STOCK: Spot(4.2, 4.55)})
    flat = [(2, 0), (3, 0), (0.3, 1.05), (1.3, 1.05), (3.7, 1.05), (4.7, 1.05), (2, 2.1), (3, 2.1)]
    low = _at(sails, flat) | _at(homes, [(2.5, 1.05), *_corners(0, 0, 5, 2.1)])
    return Layouts(tall, _stock_beside(piles, figure), _stock_beside(piles, low))


def court(piles: Sequence[str]) -> Layouts:
    """Eight foundations about the fifth, with a curve of places on either side."""
    homes = of_kind(piles, FOUNDATION)
    seats = [(0, 0), (2, 0), (0, 1), (2, 1), (1, 1), (1, 2), (1, 0), (0, 2), (2, 2)]
    curve = [(0.25, 0), (0, 1), (0, 2), (0.25, 3)]
    figure = shifted(_at(homes, [(x, 1.04 * y) for x, y in seats]), 1.45, 0.46)
    figure |= _at(of_kind(piles, COLUMN), [*curve, *((4.9 - x, y) for x, y in curve)])
    wide = _stock_beside(piles, figure)
    return Layouts(_stock_beneath(piles, figure), wide, low=wide)


def carpet(piles: Sequence[str]) -> Layouts:
    """Rows of five, with the foundations at the corners where there is room."""
    places, homes = grid(of_kind(piles, COLUMN), 0, 0, across=5), of_kind(piles, FOUNDATION)
    wide = _stock_beside(piles, shifted(places, 1.35) | _at(homes, _corners(0, 0, 6.7, 3)))
    return Layouts(_stock_beneath(piles, places | grid(homes, 5.35, 0, across=1)), wide, low=wide)


def braid(piles: Sequence[str]) -> Layouts:
    """The reserve is plaited, with a place at each of its corners and four on either side."""
    places, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    figure = _at(places, _corners(0.95, 0, 4.35, 3.2))
    figure |= grid(places[4:8], 0, 1.1, across=2) | grid(places[8:12], 4.3, 1.1, across=2)
    figure[f"{RESERVE}1"] = Spot(2.65, 0.1, Fan.PLAITED, room=3)
    beneath = grid(homes[:4], 0, 4.4, across=2) | grid(homes[4:], 4.3, 4.4, across=2)
    tall = _figure(figure | beneath | {WASTE: Spot(2.65, 4.4), STOCK: Spot(2.65, 5.4)})
    wide = _stock_beside(piles, figure | grid(homes, 6.9, 0.1, across=2))
    return Layouts(tall, wide, low=wide)


def clock(piles: Sequence[str]) -> Layouts:
    """Each foundation at its hour, above the columns or beside them."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    quarter = [(1.08, 0.14), (2.1, 0.5), (2.55, 1.5)]  # from the top of the dial
    half = [*quarter, *((x, 3 - y) for x, y in quarter[1::-1]), (0, 3)]
    dial = _at(homes, [*((2.55 + x, y) for x, y in half), *((2.55 - x, 3 - y) for x, y in half)])
    width = max(len(columns), 6.1)
    beneath = shifted(dial, (width - 6.1) / 2) | row(columns, 0, 4.08, Fan.DOWN)
    tall = Layout(width, 4.08 + COLUMN_HEIGHT + 0.4, beneath, is_figure=True)
    beside = dial | row(columns, 6.5, 0, Fan.DOWN)
    wide = Layout(6.5 + len(columns), 4, beside, is_figure=True)
    return Layouts(tall, wide, low=wide)


def crescent(piles: Sequence[str]) -> Layouts:
    """An arc of columns about the foundations. On an upright phone there are two, side by side."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    half = len(columns) // 2
    spots = row(homes[::2], half / 2 - 2, 0) | row(homes[1::2], half / 2 - 2, 1)
    sag = [1.04, 1.68, 2.1, 2.3]
    spots |= _curve(columns[:half], sag, Fan.UPPER, line=2)
    spots |= _curve(columns[half:], [y + 1.16 for y in sag], Fan.LOWER, line=3)
    tall = Layout(half, 7.2, spots | {STOCK: Spot(half - 1, 0)}, is_figure=True)

    def arch(drop: float, height: float) -> Layout:
        """The middle of it shares the height with the foundations, and its ends pass them."""
        ys = [drop * (1 - n / (half - 0.5)) ** 2.4 for n in range(half)]
        spots = _curve(columns, ys, Fan.UPPER, line=0)
        spots |= {
            pile: spots[pile]._replace(fan=Fan.DOWN) for pile in (*columns[:3], *columns[-3:])
        }
        foot = row(homes[::2], half - 4.8, 0) | row(homes[1::2], half + 0.8, 0)
        foot[STOCK] = Spot(half - 0.5, 0)
        spots |= {pile: Spot(spot.x, ys[3] + 1.04, at_foot=True) for pile, spot in foot.items()}
        return Layout(len(columns), height, spots, is_figure=True)

    return Layouts(tall, arch(2.1, 5), arch(0.8, 4.2))


def eagle(piles: Sequence[str]) -> Layouts:
    """Two wings of short piles rise from the reserve, under the foundations."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    feather = Spot(0, 0, Fan.DOWN, room=0.62, shown=3)
    trunk = {f"{RESERVE}1": Spot(0, 0, Fan.DOWN, room=0.4)}
    wing = [(0, 1.05), (1, 1.35), (0, 2.72), (1, 3.02)]
    folded = _at(
        columns, [*wing, *((4.4 - x, y) for x, y in (wing[n] for n in (1, 0, 3, 2)))], feather
    )
    tall = _stock_beneath(piles, folded | row(homes, 0.7, 0) | shifted(trunk, 2.2, 2.3))
    wing = [(0, 0.1), (1, 0.7), (2, 1.1), (3, 1.3)]
    spread = _at(columns, [*wing, *((8.4 - x, y) for x, y in wing[::-1])], feather._replace(line=1))
    spread |= row(homes, 2.7, 0) | {f"{RESERVE}1": Spot(4.2, 1.45, Fan.DOWN, room=0.4, line=1)}
    wide = _figure(spread | row([STOCK, WASTE], 3.7, 3))
    return Layouts(tall, wide, low=wide)


def two_sides(piles: Sequence[str]) -> Layouts:
    """Half of the piles on either side of the foundations."""
    columns, homes = of_kind(piles, COLUMN), of_kind(piles, FOUNDATION)
    left, right = columns[: len(columns) // 2], columns[len(columns) // 2 :]
    spots = grid(homes, 2.25, 0, across=2)
    for x, side in ((0, left), (4.5, right)):
        spots |= row(side[:2], x, 0, Fan.UPPER) | row(side[2:4], x, 1.06, Fan.LOWER)
    spots |= {WASTE: Spot(2.25, 1.06, at_foot=True), STOCK: Spot(3.25, 1.06, at_foot=True)}
    tall = Layout(6.5, 5.3, spots, is_figure=True)
    spots = {pile: Spot(3, y, Fan.LEFT) for y, pile in enumerate(left)}
    spots |= grid(homes[::2], 4.3, 0, across=1) | grid([STOCK, WASTE], 5.6, 1, across=1)
    spots |= grid(homes[1::2], 6.9, 0, across=1)
    spots |= {pile: Spot(8.2, y, Fan.RIGHT) for y, pile in enumerate(right)}
    wide = Layout(12.2, 4, spots, centred=True, is_figure=True)
    return Layouts(tall, wide, low=wide)


def rows_of_foundations(piles: Sequence[str]) -> Layouts:
    """Each is spread out under the one before, with a pile on its left."""

    def figure(pile_room: float, home_room: float) -> Spots:
        lefts, homes = enumerate(of_kind(piles, COLUMN)), enumerate(of_kind(piles, FOUNDATION))
        spots = {pile: Spot(0, y, Fan.RIGHT, room=pile_room) for y, pile in lefts}
        return spots | {f: Spot(pile_room + 1.25, y, Fan.RIGHT, room=home_room) for y, f in homes}

    foot = {WASTE: Spot(3.4, 4.25, Fan.TOP_THREE), STOCK: Spot(5.55, 4.25)}
    side = {STOCK: Spot(0, 0.95), WASTE: Spot(0, 2.05, Fan.TOP_THREE)}
    wide = _figure(shifted(figure(1.2, 4.8), 2.3) | side)
    return Layouts(_figure(figure(1.1, 3.2) | foot), wide, low=wide)


def gallery(piles: Sequence[str]) -> Layouts:
    """Three rows of squared piles, and a row of reserves."""
    places, reserves = of_kind(piles, COLUMN), of_kind(piles, RESERVE)
    across, spare = len(places) // 3, of_kind(piles, FOUNDATION, STOCK)
    rows = {pile: Spot(n % across, n // across * 1.03) for n, pile in enumerate(places)}
    foot = {pile: Spot(across - 2.2 + 1.2 * n, 4.3, at_foot=True) for n, pile in enumerate(spare)}
    tall = Layout(across, 7, rows | row(reserves, 0, 3.26, Fan.UPPER) | foot)
    side = grid(spare, across + 0.4, 1.06, across=1)
    wide = Layout(across + 1.4, 5.5, rows | row(reserves, 0, 3.22, Fan.DOWN) | side)
    spots = rows | row(reserves, across + 0.4, 0, Fan.DOWN) | row(spare, across - 2, 3.2)
    return Layouts(tall, wide, Layout(across + 0.4 + len(reserves), 4.2, spots))


def pyramid_and_reserves(piles: Sequence[str], covered_by: Mapping[str, Sequence[str]]) -> Layouts:
    """The reserves lie under the pyramid, or on both sides of it."""
    base, reserves = of_kind(piles, COLUMN)[-7:], of_kind(piles, RESERVE)
    home, half = of_kind(piles, FOUNDATION), len(reserves) // 2
    spots = shifted(heaps(covered_by, base, rise=0.62), 0.5) | row(home, 7, 0)
    tall = _figure(spots | row(reserves, 0, 4.95, Fan.DOWN, room=0.85))
    spots = shifted(heaps(covered_by, base, rise=0.48), 2.4) | row(home, 8.1, 0)
    for x, side in ((0, reserves[:half]), (9.8, reserves[half:])):
        spots |= row(side[:2], x, 0.2, Fan.DOWN, 0.75) | row(side[2:4], x, 2.13, Fan.DOWN, 0.75)
    wide = _figure(spots)
    return Layouts(tall, wide, low=wide)


def _at(piles: Sequence[str], points: Points, like: Spot | None = None) -> Spots:
    spot = like or Spot(0, 0)
    return {pile: spot._replace(x=x, y=y) for pile, (x, y) in zip(piles, points, strict=False)}


def _corners(left: float, top: float, right: float, bottom: float) -> Points:
    return [(left, top), (right, top), (left, bottom), (right, bottom)]


def _curve(piles: Sequence[str], ys: Sequence[float], fan: Fan, line: float) -> Spots:
    """A row that is the same from both ends."""
    return _at(piles, [*enumerate([*ys, *ys[::-1]])], Spot(0, 0, fan, line=line))


def _figure(spots: Spots) -> Layout:
    width = max(spot.x + spot.width for spot in spots.values())
    height = max(spot.y + 1 + spot.room * (spot.fan is not Fan.RIGHT) for spot in spots.values())
    return Layout(width, height, spots, centred=True, is_figure=True)


def _stock_beneath(piles: Sequence[str], figure: Spots) -> Layout:
    """With any other piles that the figure has no place for."""
    size, rest = _figure(figure), [pile for pile in piles if pile not in (*figure, STOCK, WASTE)]
    line = [STOCK, *rest, WASTE]
    return _figure(figure | row(line, max(size.width - len(line), 0) / 2, size.height + 0.2))


def _stock_beside(piles: Sequence[str], figure: Spots) -> Layout:
    size, rest = _figure(figure), [pile for pile in piles if pile not in (*figure, STOCK, WASTE)]
    middle = (size.height - 1) / 2
    spots = shifted(figure, 1.7) | {STOCK: Spot(0, middle - 0.53), WASTE: Spot(0, middle + 0.53)}
    return _figure(spots | row(rest, size.width + 2.4, middle))
