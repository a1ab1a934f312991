"""Layouts that suit a made game's piles: its parent's where they will do, or else plain ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from variants.building import Builder
from variants.families.whole_suits import SuitAssembler
from variants.layouts import (
    COLUMN_HEIGHT,
    Fan,
    Layout,
    Layouts,
    Spot,
    columns_under_piles,
    grid,
    of_kind,
    row,
    two_rows,
    with_fan,
)
from variants.position import CELL, FOUNDATION, RESERVE, STOCK, WASTE
from variants.rules.description import Lift
from variants.rules.variant import Variant
from variants.rules_text.deals import read_depths, read_reserves
from variants.stocks import Draw

MOST_ACROSS = 13  # on an upright phone
LINE = 1.06  # the height of a line of piles


def fitted_layouts(game: Variant, parent: Variant) -> Layouts:
    turns_several = isinstance(game.stock, Draw) and game.stock.cards > 1
    plays_waste = game.description.rule_of(WASTE).lift is not Lift.NOTHING
    waste = Fan.TOP_THREE if turns_several and plays_waste else Fan.SQUARED
    # Face-up cards must not lie where a player cannot see them.
    shown = [r for r in read_reserves(game) if len(r) > 1 and r[0].face_up]
    fanned = of_kind(game.slots, RESERVE) if shown else []

    def suits(layout: Layout) -> bool:
        is_fanned = all(pile in layout.spots and layout.spots[pile].fan.grows for pile in fanned)
        return is_sound(layout, game.slots) and is_fanned

    is_alike = game.slots == parent.slots and read_depths(game) == read_depths(parent)
    if is_alike and not (isinstance(game, Builder) and not game.one_card_places):
        own = [_with_fans(layout, game, Fan.SQUARED) for layout in parent.layouts()]
        fuller = [_with_fans(layout, game, waste) for layout in own]
        return Layouts(*(b if suits(b) else a for a, b in zip(own, fuller, strict=True)))
    candidates = [*_candidates(game, parent, waste), _plain(game, waste, fanned)]
    screens = zip(*candidates, strict=True)
    return Layouts(*(next(filter(suits, layouts), layouts[-1]) for layouts in screens))


def is_sound(layout: Layout, slots: Sequence[str]) -> bool:
    """Whether it has each pile, inside it and clear of the others."""
    spots = layout.spots.values()
    return (
        layout.spots.keys() == {*slots}
        and all(-0.01 <= s.x <= layout.width - s.fan.cells + 0.01 for s in spots)
        and all(0 <= s.y <= layout.height - 0.99 for s in spots)
        and not any(_overlap(*two) for two in combinations(spots, 2))
    )


def _overlap(one: Spot, other: Spot) -> bool:
    left, right = sorted((one, other), key=lambda spot: spot.x)
    is_near = right.x - left.x < left.fan.cells - 0.01 and abs(one.y - other.y) < 0.99
    return is_near and one.layer == other.layer


def _with_fans(layout: Layout, game: Variant, waste: Fan) -> Layout:
    spots = {**layout.spots}
    if WASTE in spots and (waste is Fan.TOP_THREE or spots[WASTE].fan is Fan.TOP_THREE):
        spots = with_fan(spots, WASTE, waste)
    if game.description.rule_of(STOCK).lift is Lift.NOTHING:
        spots = with_fan(spots, STOCK, Fan.SQUARED)
    return replace(layout, spots=spots)


def _candidates(game: Variant, parent: Variant, waste: Fan) -> Iterator[Layouts]:
    """The best first."""
    depths = [max(read_depths(each) or [0]) for each in (game, parent)]
    is_near = game.columns == parent.columns and depths[0] <= depths[1] + 1
    if is_near or (isinstance(game, SuitAssembler) and len(game.columns) <= MOST_ACROSS):
        with suppress(LookupError, ValueError, ZeroDivisionError):  # it needs other piles
            own = Layouts(*(_with_fans(layout, game, waste) for layout in game.layouts()))
            yield own
            cells = [cell for cell in game.free_cells if cell not in own.wide.spots]
            if cells:
                tall, wide, low = own
                yield Layouts(_above(cells, tall), _beside(cells, wide), _beside(cells, low))
    if len(game.columns) > MOST_ACROSS:
        yield two_rows(game.slots)
    elif len(game.columns) >= 6:
        yield columns_under_piles(game.slots, waste)


def _above(cells: Sequence[str], layout: Layout) -> Layout:
    """Beside the foundations if there is room, and otherwise in a line of their own."""
    beside = replace(layout, spots={**layout.spots, **row(cells, 0, 0)})
    if is_sound(beside, [*beside.spots]):
        return beside
    spots = {pile: spot._replace(y=spot.y + LINE) for pile, spot in layout.spots.items()}
    return replace(layout, height=layout.height + LINE, spots=spots | row(cells, 0, 0))


def _beside(cells: Sequence[str], layout: Layout) -> Layout:
    across = -(-len(cells) // int(layout.height))
    spots = {pile: spot._replace(x=spot.x + across + 0.4) for pile, spot in layout.spots.items()}
    spots |= grid(cells, 0, 0, across)
    return replace(layout, width=layout.width + across + 0.4, spots=spots)


def _plain(game: Variant, waste: Fan, fanned: Sequence[str]) -> Layouts:
    """For any piles at all."""
    lanes, homes = [*fanned, *game.columns], of_kind(game.slots, FOUNDATION)
    spare = [p for p in of_kind(game.slots, STOCK, WASTE, CELL, RESERVE) if p not in fanned]
    room = len(spare) + waste.cells - 1 + len(homes)
    across = len(lanes) if len(lanes) <= MOST_ACROSS else -(-len(lanes) // 2)
    tall = _in_lines(spare, homes, lanes, waste, max(across, min(room, 8)), across)
    wide = _in_lines(spare, homes, lanes, waste, max(len(lanes), min(room, 18)), len(lanes))
    return Layouts(tall, wide, low=wide)


def _in_lines(
    spare: list[str], homes: list[str], lanes: list[str], waste: Fan, width: int, across: int
) -> Layout:
    """The other piles fill lines from the left, up to the foundations at the top right."""
    spots, x, line = row(homes, width - len(homes), 0), 0, 0
    if len(spare) + waste.cells - 1 + len(homes) > width:
        line = 1
    for pile in spare:
        fan = waste if pile == WASTE else Fan.SQUARED
        x, line = (x, line) if x + fan.cells <= width else (0, line + 1)
        spots[pile], x = Spot(x, line * LINE, fan), x + fan.cells
    top, upper, lower = line * LINE + 1.12, lanes[:across], lanes[across:]
    spots |= row(upper, (width - across) / 2, top, Fan.UPPER if lower else Fan.DOWN)
    spots |= row(lower, (width - len(lower)) / 2, top + LINE, Fan.LOWER)
    return Layout(width, top + COLUMN_HEIGHT * (1.6 if lower else 1), spots)
