"""Layouts that suit a made game's piles: its parent's where they will do, or else plain ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from math import inf

from variants.building import Builder
from variants.cards import KING
from variants.families.whole_suits import SuitAssembler
from variants.layouts import (
    COLUMN_HEIGHT,
    MOST_ACROSS,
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
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE
from variants.rules.description import Lift
from variants.rules.variant import Variant
from variants.rules_text.deals import read_depths, read_reserves
from variants.stocks import Draw

LINE = 1.06  # the height of a line of piles


def fitted_layouts(game: Variant, parent: Variant) -> Layouts:
    turns_several = isinstance(game.stock, Draw) and game.stock.cards > 1
    plays_waste = game.description.rule_of(WASTE).lift is not Lift.NOTHING
    waste = Fan.TOP_THREE if turns_several and plays_waste else Fan.SQUARED
    is_usual = _is_near(game, parent) and _shown_in_reserve(game) <= _shown_in_reserve(parent)
    fanned = of_kind(game.slots, RESERVE) if _shown_in_reserve(game) > 1 and not is_usual else []
    column = game.description.rule_of(COLUMN)
    must_show = 1 if column.lift is Lift.ONE_CARD else column.holds or inf  # so as to be picked up
    must_show = max([must_show, *(read_depths(game) or ())])

    def shows_enough(layout: Layout) -> bool:
        reserves, spots = (layout.spots[pile] for pile in fanned), layout.spots.values()
        is_cut_short = any(0 < spot.shown < must_show for spot in spots)
        return not is_cut_short and all(spot.fan.grows and not spot.room for spot in reserves)

    def best(screen: int, layouts: Sequence[Layout]) -> Layout:
        allowed = overlaps(parent.layouts()[screen])
        for layout in layouts:
            is_sound = holds(layout, game.slots) and overlaps(layout) <= allowed
            if is_sound and shows_enough(layout):
                return layout
        return layouts[-1]

    candidates = [*_candidates(game, parent, waste), _plain(game, waste, fanned)]
    return Layouts(*(best(*screen) for screen in enumerate(zip(*candidates, strict=True))))


def holds(layout: Layout, slots: Sequence[str]) -> bool:
    """Whether it has just these piles, all inside it."""
    return layout.spots.keys() == {*slots} and all(
        -0.01 <= spot.x <= layout.width - spot.width + 0.01 and 0 <= spot.y <= layout.height - 0.99
        for spot in layout.spots.values()
    )


def overlaps(layout: Layout) -> set[frozenset[str]]:
    """The pairs of piles that lie on each other, and are not in layers."""
    from_left = sorted(layout.spots.items(), key=lambda item: item[1].x)
    return {
        frozenset((one, other))
        for (one, left), (other, right) in combinations(from_left, 2)
        if right.x - left.x < left.width - 0.01
        and left.y < _foot(right)
        and right.y < _foot(left)
        and (left.layer, left.at_foot) == (right.layer, right.at_foot)
    }


def _foot(spot: Spot) -> float:
    if spot.fan in (Fan.DOWN, Fan.PLAITED):
        return spot.y + 0.99 + (spot.room or inf)
    return spot.y + 0.99


def _shown_in_reserve(game: Variant) -> int:
    """The most cards in one. They must be fanned, or the coach would see what the player cannot."""
    face_up = [len(cards) for cards in read_reserves(game) if cards and cards[0].face_up]
    return max([1, *face_up, KING * getattr(game, "pocket", False)])


def _is_near(game: Variant, parent: Variant) -> bool:
    """Whether it has the parent's piles, about as deep, and perhaps a few more."""
    deepest, usual = (max(read_depths(each) or [0]) for each in (game, parent))
    kept = {*parent.slots} - {*parent.free_cells} <= {*game.slots}
    is_as_wide = game.columns == parent.columns or game.one_card_places
    return kept and is_as_wide and deepest <= usual + 1


def _with_fans(layout: Layout, game: Variant, waste: Fan) -> Layout:
    spots = {**layout.spots}
    if WASTE in spots and (waste is Fan.TOP_THREE or spots[WASTE].fan is Fan.TOP_THREE):
        spots = with_fan(spots, WASTE, waste)
    if game.description.rule_of(STOCK).lift is Lift.NOTHING:
        spots = with_fan(spots, STOCK, Fan.SQUARED)
    return replace(layout, spots=spots)


def _candidates(game: Variant, parent: Variant, waste: Fan) -> Iterator[Layouts]:
    """The best first."""
    is_near = _is_near(game, parent)
    if is_near or isinstance(game, SuitAssembler):
        with suppress(LookupError, ValueError, ZeroDivisionError):  # it needs other piles
            yield Layouts(*(_with_fans(layout, game, waste) for layout in game.layouts()))
    has_a_shape = type(parent).layouts is not Builder.layouts
    if is_near and has_a_shape:
        more = [slot for slot in game.slots if slot not in parent.slots]
        tall, wide, low = (_with_fans(layout, game, waste) for layout in parent.layouts())
        yield Layouts(_above(more, tall), _beside(more, wide), _beside(more, low))
        if waste is Fan.TOP_THREE and (game.one_card_places or tall.is_figure):  # no room to fan
            yield Layouts(*(_above(more, _under_stock(each)) for each in parent.layouts()))
    if len(game.columns) > 13:
        yield two_rows(game.slots)
    elif len(game.columns) >= 6 and len(of_kind(game.slots, CELL, RESERVE)) <= 10:
        yield columns_under_piles(game.slots, waste)


def _under_stock(layout: Layout) -> Layout:
    """With the stock and a fanned waste moved to a line of their own, at the top."""
    spots = {p: s._replace(y=s.y + LINE * (not s.at_foot)) for p, s in layout.spots.items()}
    spots |= {STOCK: Spot(0, 0), WASTE: Spot(1, 0, Fan.TOP_THREE)}
    return replace(layout, height=layout.height + LINE, spots=spots)


def _above(piles: Sequence[str], layout: Layout) -> Layout:
    """In the top left corner if that is free, and otherwise in lines of their own."""
    more = grid(piles, 0, 0, across=int(layout.width))
    cornered = replace(layout, spots={**layout.spots, **more})
    if overlaps(cornered) == overlaps(layout):
        return cornered
    drop = LINE * -(-len(piles) // int(layout.width))
    spots = {p: s if s.at_foot else s._replace(y=s.y + drop) for p, s in layout.spots.items()}
    return replace(layout, height=layout.height + drop, spots=spots | more)


def _beside(piles: Sequence[str], layout: Layout) -> Layout:
    if not (across := -(-len(piles) // int(layout.height))):
        return layout
    spots = {pile: spot._replace(x=spot.x + across + 0.4) for pile, spot in layout.spots.items()}
    spots |= grid(piles, 0, 0, across)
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
    gap = 0.4 if of_kind(lanes, RESERVE) else 0  # so that a reserve is not taken for a column
    for pile in (*homes, *of_kind(lanes, COLUMN)):
        spots[pile] = spots[pile]._replace(x=spots[pile].x + gap)
    return Layout(width + gap, top + COLUMN_HEIGHT * (1.6 if lower else 1), spots)
