"""Positions in which exactly one move keeps the win. `seeds/README.md` has the format."""

from collections.abc import Hashable, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from variants import seeds
from variants.base import Variant
from variants.position import CELL, COLUMN, Position, kind_of
from variants.registry import VARIANTS

FILE = "puzzles.tsv"


class Puzzle(NamedTuple):
    game: str
    deal: int
    line: str  # the moves that lead to it
    answer: str
    then: str  # the next few moves of a win, which show the answer's point
    rating: int  # before anyone has tried it

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def position(self) -> Position:
        return reduce(self.rules.play, self.line.split(), self.rules.deal(self.deal))


def read(path: Path) -> list[Puzzle]:
    rows = (row.split("\t") for row in (path.read_text().splitlines()[1:] if path.exists() else []))
    return [Puzzle(game, int(deal), a, b, c, int(rating)) for game, deal, a, b, c, rating in rows]


def append(path: Path, puzzle: Puzzle) -> None:
    rows = [puzzle] if path.exists() else [Puzzle._fields, puzzle]
    with path.open("a") as file:
        file.write("".join("\t".join(map(str, row)) + "\n" for row in rows))


@cache
def shipped() -> Mapping[tuple[str, int], Puzzle]:
    """By game and deal, in the file's order. A deal has at most one."""
    return {puzzle[:2]: puzzle for puzzle in read(seeds.FOLDER / FILE)}


def likeness(rules: Variant, position: Position) -> Hashable:
    """Equal for positions that differ only in which of two like columns or cells holds what."""
    piles = rules.description.piles
    return frozenset(
        (piles[pile] if kind_of(pile) in (COLUMN, CELL) else pile, cards)
        for pile, cards in position.items()
        if cards
    )
