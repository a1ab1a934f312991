"""A player's first tries at rated puzzles. Each puzzle has at most one, so they are few."""

from datetime import datetime, tzinfo
from functools import cached_property
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from django.urls import reverse

from games.charts import LineChart, Point, rolling
from games.models import Player
from games.puzzles.models import FIRST_RATING, Attempt
from games.puzzles.themes import THEME_NAMES
from variants.seeds.puzzles import Theme

RECENT_TRIES = 300  # by which themes are judged, so that an old weakness can be outgrown
FEWEST_TRIES = 10  # in a theme, and outside it
STANDARD_ERRORS = 2.3


class Try(NamedTuple):
    tried_at: datetime
    was_solved: bool
    rating_after: int
    themes: str


class ThemeFigures(NamedTuple):
    theme: Theme
    tries: int
    solved: int
    gap: float  # from the share solved of the other puzzles, in standard errors

    @property
    def name(self) -> str:
        return str(THEME_NAMES[self.theme])

    @property
    def url(self) -> str:
        return reverse("puzzles", query={"theme": self.theme})

    @property
    def is_judged(self) -> bool:
        return self.tries >= FEWEST_TRIES

    @property
    def strength(self) -> str:
        return "" if abs(self.gap) < STANDARD_ERRORS else "strong" if self.gap > 0 else "weak"


class PuzzleRecord:
    recent_tries, fewest_tries = RECENT_TRIES, FEWEST_TRIES

    def __init__(self, player: Player | None, zone: tzinfo) -> None:
        rows = Attempt.objects.filter(player=player).rated().values_list(*Try._fields)
        self._tries, self._zone = [*map(Try._make, rows)], zone
        ratings = [each.rating_after for each in self._tries]
        self.tries, self.solved = len(self._tries), sum(each.was_solved for each in self._tries)
        self.rating = ratings[-1] if ratings else FIRST_RATING
        self.best_rating = max(ratings, default=0)

    @property
    def longest_run(self) -> int:
        runs = groupby(each.was_solved for each in self._tries)
        return max((sum(run) for _, run in runs), default=0)

    @cached_property
    def chart(self) -> LineChart:
        ratings = rolling([each.rating_after for each in self._tries], 1)
        days = {n: self._tries[n].tried_at.astimezone(self._zone).date() for n in ratings}
        return LineChart([Point(days[n], ratings[n]) for n in ratings], is_percent=False)

    @cached_property
    def themes(self) -> list[ThemeFigures]:
        recent = [each for each in self._tries[-RECENT_TRIES:] if each.themes]
        return [_figures(theme, recent) for theme in Theme]

    @property
    def theme_to_train(self) -> ThemeFigures:
        """The weakest. Failing one, the least tried."""
        weakest = min(self.themes, key=lambda each: each.gap)
        return weakest if weakest.strength else min(self.themes, key=lambda each: each.tries)


def _figures(theme: Theme, tries: list[Try]) -> ThemeFigures:
    inside = [each.was_solved for each in tries if theme in each.themes.split()]
    outside = [each.was_solved for each in tries if theme not in each.themes.split()]
    return ThemeFigures(theme, len(inside), sum(inside), _gap(inside, outside))


def _gap(these: list[bool], those: list[bool]) -> float:
    if min(len(these), len(those)) < FEWEST_TRIES:
        return 0
    share = (sum(these) + sum(those)) / (len(these) + len(those))
    error = sqrt(share * (1 - share) * (1 / len(these) + 1 / len(those)))
    return error and (sum(these) / len(these) - sum(those) / len(those)) / error
