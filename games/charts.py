"""The coordinates of the site's line and bar charts, which templates draw as SVG."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

LEFT, WIDTH, TOP, HEIGHT = 50, 340, 10, 130
MOST_POINTS = 60


class Point(NamedTuple):
    when: date
    value: int
    beside: int | None = None  # what it is compared with


def rolling(values: Sequence[float], window: int) -> dict[int, int]:
    """For evenly spaced places, the last among them: the mean of `window` values up to each."""
    count = len(values)
    first = window if count >= 2 * window else 1  # a mean of the first few is mostly noise
    shown = min(count - first + 1, MOST_POINTS)
    ends = (first + round(n * (count - first) / max(shown - 1, 1)) for n in range(shown))
    return {end - 1: round(fmean(values[max(end - window, 0) : end])) for end in ends}


class LineChart:
    """Its points are evenly spaced, so that a break from play leaves no gap."""

    def __init__(self, points: list[Point], *, is_percent: bool = True) -> None:
        self.points, self.unit = points, "%" * is_percent
        self.bottom, self.top = 0, 100
        if points and not is_percent:
            values = [point.value for point in points]
            self.bottom, self.top = min(values) // 100 * 100, max(values) // 100 * 100 + 100
        self.middle = (self.bottom + self.top) // 2

    @property
    def has_line(self) -> bool:
        return len(self.points) > 1

    @property
    def last(self) -> Point:
        return self.points[-1]

    @property
    def line(self) -> str:
        return self._through([point.value for point in self.points])

    @property
    def line_beside(self) -> str:
        return self._through([point.beside for point in self.points if point.beside is not None])

    def _through(self, values: list[int]) -> str:
        heights = (HEIGHT * (self.top - value) // (self.top - self.bottom) for value in values)
        return " ".join(
            f"{LEFT + WIDTH * n // (len(values) - 1)},{TOP + y}" for n, y in enumerate(heights)
        )


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    label: str
    value: int


class BarChart:
    def __init__(self, title: str, summary: str, values: dict[str, int], ticks: range) -> None:
        """`ticks` are the places of the bars that are labelled."""
        self.title, self.summary = title, summary
        halves = (digit * 10**power for power in range(19) for digit in (1, 2, 3, 4, 5))
        half = next(half for half in halves if 2 * half >= max(values.values()))
        self.top, self.middle = short(2 * half), short(half)
        step, self.bars = WIDTH / len(values), []
        for n, (label, value) in enumerate(values.items()):
            height = HEIGHT * value / (2 * half)
            box = LEFT + step * (n + 0.1), TOP + HEIGHT - height, step * 0.8, height
            x, y, width, height = (round(length, 2) for length in box)
            self.bars.append(Bar(x, y, width, height, label, value))
        self.ticks = [(round(LEFT + step * (n + 0.5)), self.bars[n].label) for n in ticks]


def short(number: int) -> str:
    for unit, size in (("M", 10**6), ("k", 1000)):
        if number >= size:
            return f"{number // size}{unit}"
    return str(number)
