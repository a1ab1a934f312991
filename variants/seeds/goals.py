"""What the featured daily deals ask for. `seeds/README.md` has the format."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from variants.seeds.deals import FOLDER
from variants.seeds.tsv import read_rows

FILE = "goals.tsv"
FIRST_DAY = date(2027, 1, 1)  # before it, every goal was to win
_HEADER = "day\tgame\tdeal\tgoal\ttarget\tline\n"


class GoalKind(StrEnum):
    WIN = "win"
    SUIT = "suit"
    SCORE = "score"
    NO_UNDO = "no-undo"
    MOVES = "moves"


class DailyGoal(NamedTuple):
    day: date
    slug: str
    deal: int
    kind: GoalKind = GoalKind.WIN
    target: int = 0  # the score to reach, or the most moves
    packed_line: str = ""  # the proof


def read(path: Path) -> list[DailyGoal]:
    return [
        DailyGoal(date.fromisoformat(day), slug, int(deal), GoalKind(kind), int(target), *line)
        for day, slug, deal, kind, target, *line in read_rows(path)
    ]


def append(path: Path, goal: DailyGoal) -> None:
    header = "" if path.exists() else _HEADER
    with path.open("a", newline="\n") as file:
        file.write(header + "\t".join(map(str, goal)).rstrip() + "\n")


@cache
def shipped() -> Mapping[tuple[str, int], DailyGoal]:
    """By game and deal, those that are not simply to win."""
    goals = read(FOLDER / FILE)
    return {(goal.slug, goal.deal): goal for goal in goals if goal.kind is not GoalKind.WIN}
