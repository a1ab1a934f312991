"""Positions in which exactly one move keeps the win. `seeds/README.md` has the format."""

from collections.abc import Hashable, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from variants.position import CELL, COLUMN, Position, kind_of
from variants.registry import VARIANTS
from variants.rules.variant import Variant
from variants.seeds.deals import FOLDER

FILE = "puzzles.tsv"


class Puzzle(NamedTuple):
    slug: str
    deal: int
    line: str  # the moves that lead to it
    answer: str
    then: str  # the next few moves of a win, which show the answer's point
    rating: int  # before anyone has tried it

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.slug]

    @property
    def position(self) -> Position:
        return reduce(self.variant.play, self.line.split(), self.variant.deal(self.deal))


def read(path: Path) -> list[Puzzle]:
    rows = (row.split("\t") for row in (path.read_text().splitlines()[1:] if path.exists() else []))
    return [Puzzle(slug, int(deal), a, b, c, int(rating)) for slug, deal, a, b, c, rating in rows]


def append(path: Path, puzzle: Puzzle) -> None:
    rows = [puzzle] if path.exists() else [("game", *Puzzle._fields[1:]), puzzle]
    with path.open("a") as file:
        file.write("".join("\t".join(map(str, row)) + "\n" for row in rows))


@cache
def shipped() -> Mapping[tuple[str, int], Puzzle]:
    """By game and deal, in the file's order. A deal has at most one."""
    return {puzzle[:2]: puzzle for puzzle in read(FOLDER / FILE)}


def without_pile_order(variant: Variant, position: Position) -> Hashable:
    """Equal for positions that differ only in which of two like columns or cells holds what."""
    piles = variant.description.piles
    return frozenset(
        (piles[pile] if kind_of(pile) in (COLUMN, CELL) else pile, cards)
        for pile, cards in position.items()
        if cards
    )
