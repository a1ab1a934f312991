"""A player's record in the daily deals: on the whole site, or in one game."""

import calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property
from typing import NamedTuple

from games.models import Game, GameQuerySet
from games.stats.daily import DAY, Daily, daily_on, featured_on, is_daily
from variants.seeds import goals
from variants.seeds.goals import GoalKind


class Day(NamedTuple):
    date: date
    daily: Daily | None  # None for a day that is still to come, or that had no deal
    state: str  # "on time", "caught up" or ""
    is_goal_met: bool = False  # on any day


class Month(NamedTuple):
    weeks: list[list[Day | None]]
    won: int
    days: int

    @property
    def with_goals(self) -> list[Day]:
        """The days whose goal is not simply to win."""
        days = (day for week in self.weeks for day in week if day)
        return [day for day in days if day.daily and day.daily.goal.kind is not GoalKind.WIN]

    @property
    def has_trophy(self) -> bool:
        return self.won == self.days


@dataclass
class DailyRecord:
    """Without a slug it shows the featured deals, and any game's daily deal wins its day.

    A day is won by winning its deal or by meeting its goal. No other game is read.
    """

    games: GameQuerySet
    today: date
    zone: tzinfo
    slug: str = ""

    @property
    def _games(self) -> GameQuerySet:
        return (self.games.filter(slug=self.slug) if self.slug else self.games).order_by()

    @cached_property
    def _goals_met(self) -> set[tuple[date, date]]:
        """The day of each goal, and a day on which it was met."""
        met = self._games.filter(goal_met_on__isnull=False)
        return {
            (goal.day, day)
            for slug, deal, day in met.values_list("slug", "deal", "goal_met_on")
            if day and (goal := goals.shipped().get((slug, deal)))
        }

    @cached_property
    def days_with_goal_met(self) -> set[date]:
        return {day for day, _ in self._goals_met}

    @cached_property
    def days_won(self) -> set[date]:
        """On the day itself."""
        wins = self._games.filter(daily_won_on__isnull=False)
        days = {day for day in wins.values_list("daily_won_on", flat=True).distinct() if day}
        return days | {day for day, met_on in self._goals_met if day == met_on}

    def daily_on(self, day: date) -> Daily | None:
        return daily_on(self.slug, day) if self.slug else featured_on(day)

    @property
    def todays(self) -> Daily | None:
        return self.daily_on(self.today)

    @cached_property
    def won_today(self) -> set[str]:
        """The games whose deal of today was also won today."""
        wins = self._games.filter(daily_won_on=self.today).values_list("slug", "deal")
        return {slug for slug, deal in wins if is_daily(slug, deal, self.today)}

    @property
    def is_todays_goal_met(self) -> bool:
        return self.today in self.days_with_goal_met

    @cached_property
    def streak(self) -> int:
        """Days in a row won on the day itself. Today does not break it until it is over."""
        # After a journey westwards, the latest win may be dated tomorrow.
        recent = (self.today + DAY, self.today, self.today - DAY)
        last = next((day for day in recent if day in self.days_won), self.today)
        days = 0
        while last - days * DAY in self.days_won:
            days += 1
        return days

    @property
    def best_streak(self) -> int:
        lengths: dict[date, int] = {}
        for day in sorted(self.days_won):
            lengths[day] = lengths.get(day - DAY, 0) + 1
        return max(lengths.values(), default=0)

    def month(self, first: date) -> Month:
        dates = calendar.Calendar().monthdatescalendar(first.year, first.month)
        past = (day for week in dates for day in week if day <= self.today)
        won = self._won_among([daily for day in past if (daily := self.daily_on(day))])
        weeks = [
            [self._day(day, won) if day.month == first.month else None for day in week]
            for week in dates
        ]
        days = [day for week in weeks for day in week if day]
        return Month(weeks, sum(bool(day.state) for day in days), len(days))

    def _won_among(self, dailies: list[Daily]) -> set[tuple[str, int]]:
        """Game by game, as SQLite would otherwise read every win of those games."""
        deals = defaultdict(list)
        for daily in dailies:
            deals[daily.variant.slug].append(daily.deal)
        wins = self._games.filter(won_at__isnull=False).values_list("slug", "deal")
        return {win for slug in deals for win in wins.filter(slug=slug, deal__in=deals[slug])}

    def _day(self, day: date, won: set[tuple[str, int]]) -> Day:
        if day > self.today or not (daily := self.daily_on(day)):
            return Day(day, None, "")
        is_met = daily.is_featured and day in self.days_with_goal_met
        if day in self.days_won:
            return Day(day, daily, "on time", is_met)
        is_won = is_met or (daily.variant.slug, daily.deal) in won
        return Day(day, daily, "caught up" if is_won else "", is_met)


class DailyLoss(NamedTuple):
    day: date
    streak_before: int
    streak_after: int


def loss_without(game: Game, games: GameQuerySet, today: date, zone: tzinfo) -> DailyLoss | None:
    """What the game's calendar and the site's streak would lose with it, if anything."""
    others = games.exclude(pk=game.pk)
    own = DailyRecord(games.filter(pk=game.pk), today, zone).days_won
    if not (lost := own and own - DailyRecord(others, today, zone, game.slug).days_won):
        return None
    before, after = DailyRecord(games, today, zone), DailyRecord(others, today, zone)
    return DailyLoss(max(lost), before.streak, after.streak)
