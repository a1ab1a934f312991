"""The chances of a game as SVG: steps across, and percent down from the top."""

from typing import NamedTuple

from games.coach.report import Moment
from variants.assists.assessment import Level


class Mark(NamedTuple):
    moment: Moment
    y: int


class Graph:
    def __init__(self, levels: list[Level], moments: list[Moment], at: int) -> None:
        self._levels = levels
        self.proved = [level for level in levels if level.is_proved]
        self.has_estimates = len(self.proved) < len(levels)
        self.now = self._level_at(at)
        self.marks = [
            Mark(moment, _y(level)) for moment in moments if (level := self._level_at(moment.frame))
        ]

    @property
    def line(self) -> str:
        stretches = (
            f"{each.first} {_y(each)}" + (f"H{each.last}" if each.last > each.first else "")
            for each in self._levels
        )
        return "M" + "L".join(stretches)

    @property
    def area(self) -> str:
        return f"{self.line}V100H{self._levels[0].first}z"

    def _level_at(self, at: int) -> Level | None:
        return next((each for each in self._levels if each.first <= at <= each.last), None)


def _y(level: Level) -> int:
    return 100 - level.percent
