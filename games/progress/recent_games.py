"""Accuracy, and wins beside what the deals allowed. The page states the rules."""

from datetime import tzinfo
from functools import cached_property
from typing import NamedTuple

from games.charts import LineChart, Point, rolling
from games.coach.recurring import ReviewRecord
from games.models import Game, GameQuerySet
from games.stats.charts import WINDOW
from games.stats.statistics import Row, Statistics
from variants import seeds
from variants.seeds import Grade

MOST_GAMES = 500
REVIEWS_IN_A_POINT = 5
# In percent, by the casual player in the median game. `tests.benchmarks.grades` measures them.
SHARE_WON = {Grade.EASY: 84, Grade.MEDIUM: 61, Grade.HARD: 14}


class GradedResult(NamedTuple):
    row: Row
    grade: Grade
    is_won: bool


class GradeFigures(NamedTuple):
    grade: Grade
    results: int
    won: int
    expected: int  # in percent

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.results)


class RecentGames:
    most, window, reviews_in_a_point = MOST_GAMES, WINDOW, REVIEWS_IN_A_POINT

    def __init__(self, games: GameQuerySet, zone: tzinfo) -> None:
        self._zone = zone
        latest = Game.objects.filter(pk__in=games.values("pk")[:MOST_GAMES])
        self.reviews = ReviewRecord(latest)
        figures = Statistics(latest, zone).overall
        self.graded = [
            GradedResult(row, seed.grade, is_won)
            for row, is_won in zip(figures.results, figures.outcomes, strict=True)
            if (seed := seeds.winnable_deals(row.slug).get(row.deal)) and seed.grade
        ]
        self.left_out = len(figures.results) - len(self.graded)

    @cached_property
    def win_rate(self) -> LineChart:
        won = rolling([100 * result.is_won for result in self.graded], WINDOW)
        expected = rolling([SHARE_WON[result.grade] for result in self.graded], WINDOW)
        return LineChart(
            [Point(self.graded[n].row.day_settled(self._zone), won[n], expected[n]) for n in won]
        )

    @property
    def by_grade(self) -> list[GradeFigures]:
        return [
            GradeFigures(grade, len(outcomes), sum(outcomes), SHARE_WON[grade])
            for grade in Grade
            if (outcomes := [result.is_won for result in self.graded if result.grade is grade])
        ]

    @cached_property
    def accuracy(self) -> LineChart:
        results = self.reviews.results[::-1]
        means = rolling([result.accuracy for result in results], REVIEWS_IN_A_POINT)
        days = [result.reviewed_at.astimezone(self._zone).date() for result in results]
        return LineChart([Point(days[n], means[n]) for n in means])
