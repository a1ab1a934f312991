"""What a layout is made of. Coordinates count cells of one card and its gap, from the top left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from variants.position import COLUMN, STOCK, WASTE, kind_of

# The height of a column, in cells, at which 13 cards still show their whole index.
COLUMN_HEIGHT = 2.9


class Fan(Enum):
    SQUARED = "squared"
    DOWN = "down"
    UPPER = "upper"  # down, sharing the table's height with a row of LOWER piles
    LOWER = "lower"
    LEFT = "left"
    RIGHT = "right"
    PLAITED = "plaited"  # down in two strands, which take half a cell more on either side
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
    room: float = 0  # the cells over which it may fan, or 0 for as far as the table goes
    shown: int = 0  # if not all of its cards fit that room, so many from the top
    line: float | None = None  # in a curved row, the `y` by which the keyboard goes along it

    @property
    def width(self) -> float:
        return self.fan.cells + self.room * (self.fan is Fan.RIGHT)


Spots = dict[str, Spot]


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    spots: Mapping[str, Spot]
    centred: bool = False  # for layouts that never grow downwards
    is_figure: bool = False  # whether the piles make a picture, which has a right way round

    def mirrored(self) -> "Layout":
        """For the other hand. The columns, or a figure, move as a block and still read in order."""
        block = {
            pile: spot
            for pile, spot in self.spots.items()
            if (pile not in (STOCK, WASTE) if self.is_figure else kind_of(pile) == COLUMN)
        }
        left = min(spot.x for spot in block.values())
        shift = self.width - left - max(spot.x + spot.width for spot in block.values())
        spots = {
            pile: spot._replace(
                x=spot.x + shift if pile in block else self.width - spot.width - spot.x
            )
            for pile, spot in self.spots.items()
        }
        return replace(self, spots=spots)

    def piles_that_fan(self, fan: Fan) -> dict[float, str]:
        """By how far across they lie."""
        return {spot.x: pile for pile, spot in self.spots.items() if spot.fan is fan}


class Layouts(NamedTuple):
    tall: Layout  # an upright phone or tablet
    wide: Layout  # a desktop
    low: Layout  # a phone on its side


def row(piles: Sequence[str], x: float, y: float, fan: Fan = Fan.SQUARED, room: float = 0) -> Spots:
    return {pile: Spot(x + n, y, fan, room=room) for n, pile in enumerate(piles)}


def grid(piles: Sequence[str], x: float, y: float, across: int) -> Spots:
    return {pile: Spot(x + n % across, y + n // across) for n, pile in enumerate(piles)}


def of_kind(piles: Sequence[str], *kinds: str) -> list[str]:
    return [pile for kind in kinds for pile in piles if kind_of(pile) == kind]


def with_fan(spots: Spots, pile: str, fan: Fan) -> Spots:
    return {name: spot._replace(fan=fan) if name == pile else spot for name, spot in spots.items()}


def shifted(spots: Mapping[str, Spot], x: float, y: float = 0) -> Spots:
    return {pile: spot._replace(x=spot.x + x, y=spot.y + y) for pile, spot in spots.items()}
