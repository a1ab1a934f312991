"""Positions with a right move to find. `seeds/README.md` has the formats."""

import csv
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import NamedTuple

from variants.assists.tactics import Tactic
from variants.position import FOUNDATION, WASTE, Position, kind_of
from variants.registry import VARIANTS
from variants.rules.description import Lift
from variants.rules.unseen import knows_stock
from variants.rules.variant import Variant
from variants.seeds.deals import FOLDER
from variants.seeds.tsv import read_rows

FILE, SERVED_FILE = "puzzles.tsv", "puzzles-served.tsv"
SMALL = 20  # cards
MOST_UNKNOWN = 4  # cards, for every arrangement of them to be tried


class Theme(StrEnum):
    """Attempts hold these values. `themes.py` defines them."""

    SPACE = "space"
    HOLD = "hold"
    ORDER = "order"
    CHOICE = "choice"
    DIG = "dig"
    CELL = "cell"
    SUIT = "suit"
    STOCK = "stock"
    SEQUENCE = "sequence"
    ENDGAME = "endgame"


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
        return _position(self.slug, self.deal, self.line)

    @property
    def win(self) -> list[str]:
        return [self.answer, *self.then.split()]

    @property
    def knows_stock(self) -> bool:
        return knows_stock(self.variant, self.variant.deal(self.deal), [self.line])


class Served(NamedTuple):
    """What more is known of a puzzle that is good enough to be handed out."""

    slug: str
    deal: int
    cards: int
    themes: str
    tactic: Tactic | None  # without one, the task is to keep the win
    asked: str

    @property
    def accepted(self) -> list[list[str]]:
        """For each move that is asked for, the names of the choices that are right."""
        return [names.split("/") for names in self.asked.split()]


@lru_cache(maxsize=256)  # each click asks
def _position(slug: str, deal: int, line: str) -> Position:
    return reduce(VARIANTS[slug].play, line.split(), VARIANTS[slug].deal(deal))


def read(folder: Path) -> list[Puzzle]:
    rows = read_rows(folder / FILE)
    return [Puzzle(slug, int(deal), a, b, c, int(rating)) for slug, deal, a, b, c, rating in rows]


def read_served(folder: Path) -> list[Served]:
    rows = read_rows(folder / SERVED_FILE)
    return [
        Served(slug, int(deal), int(cards), themes, Tactic(tactic) if tactic else None, asked)
        for slug, deal, cards, themes, tactic, asked in rows
    ]


def append(folder: Path, row: Puzzle | Served) -> None:
    path = folder / (FILE if isinstance(row, Puzzle) else SERVED_FILE)
    rows = [row] if path.exists() else [("game", *row._fields[1:]), row]
    with path.open("a") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)


@cache
def shipped() -> Mapping[tuple[str, int], Puzzle]:
    """By game and deal, in the file's order. A deal has at most one."""
    return {puzzle[:2]: puzzle for puzzle in read(FOLDER)}


@cache
def served() -> Mapping[tuple[str, int], Served]:
    return {row[:2]: row for row in read_served(FOLDER) if row[:2] in shipped()}


def cards_in_play(variant: Variant, position: Position) -> int:
    """All but those that are home or thrown away."""
    is_discarded = variant.description.rule_of(WASTE).lift is Lift.NOTHING
    done = (FOUNDATION, WASTE) if is_discarded else (FOUNDATION,)
    return sum(len(cards) for pile, cards in position.items() if kind_of(pile) not in done)
