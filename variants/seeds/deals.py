"""The deals known to be winnable. `seeds/README.md` has the format."""

import base64
import random
import zlib
from collections.abc import Collection, Container, Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from variants.caching import cache_by_variant
from variants.dealing import LAST_DEAL
from variants.moves import Move
from variants.registry import VARIANTS

_ROOT = Path(__file__).resolve().parents[2]
_IN_WHEEL = _ROOT / "site_config" / "seeds"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT / "seeds"
HEADER = "deal\tgrade\tstates\tline\n"
_NO_HEADER = -15  # for zlib: a bare stream


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Seed(NamedTuple):
    deal: int
    grade: Grade
    states: int
    packed_line: str = ""

    @classmethod
    def found(cls, deal: int, states: int, line: Iterable[Move | str] = ()) -> "Seed":
        """A seed that has yet to be graded against the others."""
        text = " ".join(map(str, line)).encode()
        packed = base64.b85encode(zlib.compress(text, 9, _NO_HEADER)).decode() if text else ""
        return cls(deal, Grade.MEDIUM, states, packed)

    @property
    def line(self) -> list[str]:
        """A stored win. There is none where the solver finds one in moments."""
        if not self.packed_line:
            return []
        return zlib.decompress(base64.b85decode(self.packed_line), _NO_HEADER).decode().split()


def read(path: Path) -> list[Seed]:
    rows = path.read_text().splitlines()[1:] if path.exists() else []
    fields = ([*row.split("\t"), ""] for row in rows)
    return [Seed(int(deal), Grade(grade), int(n), line) for deal, grade, n, line, *_ in fields]


def quickest_first(seeds: Iterable[Seed]) -> list[Seed]:
    return sorted(seeds, key=lambda seed: (seed.states, seed.deal))


def write(path: Path, seeds: list[Seed], easy: Collection[int] = ()) -> None:
    """The seeds not given as easy are graded in equal shares. It replaces the file in one step."""
    rest = [seed.deal for seed in quickest_first(seeds) if seed.deal not in easy]
    shares = [Grade.MEDIUM, Grade.HARD] if easy else list(Grade)
    grades = {deal: shares[len(shares) * n // len(rest)] for n, deal in enumerate(rest)}
    grades |= dict.fromkeys(easy, Grade.EASY)
    rows = (f"{s.deal}\t{grades[s.deal]}\t{s.states}\t{s.packed_line}".rstrip() for s in seeds)
    draft = path.with_suffix(".tmp")
    draft.write_text(HEADER + "".join(f"{row}\n" for row in rows))
    draft.replace(path)


@cache_by_variant
def winnable_deals(slug: str) -> Mapping[int, Seed]:
    return {seed.deal: seed for seed in read(FOLDER / f"{slug}.tsv")}


def pick_deal(slug: str, seen: Container[int] = (), grade: Grade | None = None) -> int:
    """A winnable deal, unseen while any is; or any deal at all, for a game without seeds."""
    deals = [seed.deal for seed in winnable_deals(slug).values() if grade in (None, seed.grade)]
    return random.choice([deal for deal in deals if deal not in seen] or deals or [any_deal(slug)])


def any_deal(slug: str) -> int:
    variant = VARIANTS[slug]
    while variant.is_misdeal(variant.deal(number := random.randint(1, LAST_DEAL))):
        pass
    return number


@cache_by_variant
def lesson(slug: str) -> Seed | None:
    """The deal on which a game is taught: the easiest that has a stored win."""
    with_lines = quickest_first(seed for seed in winnable_deals(slug).values() if seed.packed_line)
    return min(with_lines, key=lambda seed: seed.grade != Grade.EASY, default=None)
