"""The deals known to be winnable. `seeds/README.md` has the format."""

import base64
import random
import zlib
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from variants.caching import cache_by_variant
from variants.dealing import LAST_DEAL
from variants.moves import Move
from variants.registry import VARIANTS
from variants.rules.variant import Variant
from variants.seeds.tsv import read_rows, write_rows

_ROOT = Path(__file__).resolve().parents[2]
_IN_WHEEL = _ROOT / "site_config" / "seeds"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT / "seeds"
HEADINGS = "deal", "grade", "states", "line"
UNFAIR = "unfair"  # in the place of a grade
FEWEST_DEALS = 30  # of a kind, for it to be offered
_NO_HEADER = -15  # for zlib: a bare stream


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Seed(NamedTuple):
    deal: int
    grade: Grade | None  # none if the player that does not peek lost it
    states: int
    packed_line: str = ""

    def with_line(self, line: Iterable[Move | str]) -> "Seed":
        return self._replace(packed_line=packed(line))

    @property
    def line(self) -> list[str]:
        """A stored win. There is none where the solver finds one in moments."""
        return unpacked(self.packed_line) if self.packed_line else []


def packed(line: Iterable[Move | str]) -> str:
    compressed = zlib.compress(" ".join(map(str, line)).encode(), 9, _NO_HEADER)
    return base64.b85encode(compressed).decode()


def unpacked(text: str) -> list[str]:
    return zlib.decompress(base64.b85decode(text), _NO_HEADER).decode().split()


def read(path: Path) -> list[Seed]:
    return [
        Seed(int(deal), None if grade == UNFAIR else Grade(grade), int(states), *line)
        for deal, grade, states, *line in read_rows(path)
    ]


def write(path: Path, seeds: list[Seed]) -> None:
    rows = ((seed.deal, seed.grade or UNFAIR, seed.states, seed.packed_line) for seed in seeds)
    write_rows(path, HEADINGS, rows)


@cache_by_variant
def winnable_deals(slug: str) -> Mapping[int, Seed]:
    return {seed.deal: seed for seed in read(FOLDER / f"{slug}.tsv")}


def grades_offered(slug: str) -> tuple[Grade, ...]:
    counts = Counter(seed.grade for seed in winnable_deals(slug).values())
    return tuple(grade for grade in Grade if counts[grade] >= FEWEST_DEALS)


def nearest_grade(slug: str, wanted: Grade) -> Grade | None:
    """Of those offered. The easier, if two are as near."""
    place = list(Grade).index
    offered = grades_offered(slug)
    return min(offered, key=lambda grade: abs(place(grade) - place(wanted)), default=None)


def usual_deals(slug: str, grade: Grade | None = None) -> list[int]:
    """Of that grade if it is offered, or else all that are fair. Where those are too few, all."""
    seeds = winnable_deals(slug).values()
    grades = [grade] if grade in grades_offered(slug) else list(Grade)
    fair = [seed.deal for seed in seeds if seed.grade in grades]
    return fair if len(fair) >= FEWEST_DEALS else [seed.deal for seed in seeds]


def pick_deal(slug: str, seen: Container[int] = (), grade: Grade | None = None) -> int:
    """A usual deal, unseen while any is; or any deal at all, for a game without seeds."""
    deals = usual_deals(slug, grade)
    if not deals:
        return any_deal(VARIANTS[slug])
    return random.choice([deal for deal in deals if deal not in seen] or deals)


def any_deal(variant: Variant) -> int:
    while variant.is_misdeal(variant.deal(number := random.randint(1, LAST_DEAL))):
        pass
    return number
