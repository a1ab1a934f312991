"""The coordinates of the statistics page's charts, which templates/stats/ draws as SVG."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from typing import NamedTuple

from games.stats.statistics import Figures

WINDOW = 20  # results in each win rate
MOST_POINTS = 60
LEFT, WIDTH, TOP, HEIGHT = 40, 350, 10, 130
WEEKS, CELL = 26, 14


class Point(NamedTuple):
    x: int
    y: int
    when: date
    percent: int


def win_rate_points(figures: Figures, zone: tzinfo) -> list[Point]:
    """Evenly spaced through the player's results, each for the WINDOW results up to it."""
    count = len(figures.outcomes)
    first = WINDOW if count >= 2 * WINDOW else 1  # a rate over the first few is mostly noise
    shown = min(count - first + 1, MOST_POINTS)
    points = []
    for n in range(shown if count > 1 else 0):
        end = first + round(n * (count - first) / (shown - 1))
        window = figures.outcomes[max(end - WINDOW, 0) : end]
        rate = sum(window) / len(window)
        x, y = LEFT + WIDTH * n // (shown - 1), round(TOP + HEIGHT * (1 - rate))
        points.append(Point(x, y, figures.results[end - 1].day_settled(zone), round(100 * rate)))
    return points


@dataclass(frozen=True)
class Square:
    x: int
    y: int
    day: date
    games: int

    @property
    def level(self) -> int:
        return sum(self.games >= least for least in (1, 3, 8))


def day_squares(days: Counter[date], today: date) -> list[Square]:
    """A column for each week, Monday at the top."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    dates = (first + timedelta(days=n) for n in range((today - first).days + 1))
    return [Square(n // 7 * CELL, n % 7 * CELL, day, days[day]) for n, day in enumerate(dates)]
