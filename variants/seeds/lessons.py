"""The positions on which each game is taught. `docs/lessons.md` has the format."""

from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from variants.assists.steps import Step, step_of
from variants.moves import parse_move
from variants.rules.variant import Variant
from variants.seeds.deals import FOLDER
from variants.seeds.tsv import read_rows, write_rows

FILE = "lessons.tsv"
IDEA = "idea"  # the topic of a lesson's last example


class Example(NamedTuple):
    topic: str  # a kind of move, or IDEA
    deal: int
    line: str  # the moves that lead to it
    move: str
    then: str = ""  # the next few moves, where the move's reason lies in them

    def step(self, variant: Variant) -> Step:
        position = reduce(variant.play, self.line.split(), variant.deal(self.deal))
        return step_of(variant, position, parse_move(self.move))


def read(path: Path) -> dict[str, list[Example]]:
    lessons: dict[str, list[Example]] = {}
    for slug, topic, deal, *moves in read_rows(path):
        lessons.setdefault(slug, []).append(Example(topic, int(deal), *moves))
    return lessons


def write(path: Path, lessons: Mapping[str, list[Example]]) -> None:
    rows = [(slug, *example) for slug, examples in lessons.items() for example in examples]
    write_rows(path, ("game", *Example._fields), rows)


@cache
def shipped() -> Mapping[str, list[Example]]:
    return read(FOLDER / FILE)
