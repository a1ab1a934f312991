"""What the statistics page's charts show."""

from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from games.charts import LineChart, Point, rolling
from games.stats.statistics import Figures, Statistics

WINDOW = 20  # results in each win rate
WEEKS, CELL = 26, 14


def win_rate(figures: Figures, zone: tzinfo) -> LineChart:
    rates = rolling([100 * is_won for is_won in figures.outcomes], WINDOW)
    return LineChart([Point(figures.results[n].day_settled(zone), rates[n]) for n in rates])


@dataclass(frozen=True)
class Square:
    x: int
    y: int
    day: date
    games: int

    @property
    def level(self) -> int:
        return sum(self.games >= least for least in (1, 3, 8))


def day_squares(found: Statistics, today: date) -> list[Square]:
    """A column for each week, Monday at the top."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    days = found.days_since(first)
    dates = (first + timedelta(days=n) for n in range((today - first).days + 1))
    return [Square(n // 7 * CELL, n % 7 * CELL, day, days[day]) for n, day in enumerate(dates)]
