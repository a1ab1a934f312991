"""A player's record in the daily deals: on the whole site, or in one game."""

import calendar
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property
from typing import NamedTuple

from games.models import Game, GameQuerySet
from games.stats.daily import DAY, Daily, daily_on, featured_on, is_daily, was_ever_daily


class Day(NamedTuple):
    date: date
    daily: Daily | None  # None for a day that is still to come, or that had no deal
    state: str  # "on time", "caught up" or ""


class Month(NamedTuple):
    weeks: list[list[Day | None]]
    won: int
    days: int

    @property
    def has_trophy(self) -> bool:
        return self.won == self.days


@dataclass
class DailyRecord:
    """Without a slug it shows the featured deals, and any game's daily deal wins its day."""

    games: GameQuerySet
    today: date
    zone: tzinfo
    slug: str = ""

    @cached_property
    def _wins(self) -> set[tuple[str, int, date]]:
        games = self.games.filter(slug=self.slug) if self.slug else self.games
        return set(
            games.filter(win__isnull=False).order_by().values_list("slug", "deal", "win__day")
        )

    @cached_property
    def _won_deals(self) -> set[tuple[str, int]]:
        return {(slug, deal) for slug, deal, _ in self._wins}

    @cached_property
    def days_won(self) -> set[date]:
        return {day for slug, deal, day in self._wins if was_ever_daily(slug, deal, day)}

    def daily_on(self, day: date) -> Daily | None:
        return daily_on(self.slug, day) if self.slug else featured_on(day)

    @property
    def todays(self) -> Daily | None:
        return self.daily_on(self.today)

    @cached_property
    def won_today(self) -> set[str]:
        """The games whose deal of today was also won today."""
        today = self.today
        return {
            slug for slug, deal, day in self._wins if day == today and is_daily(slug, deal, day)
        }

    def day(self, day: date) -> Day:
        if day > self.today or not (daily := self.daily_on(day)):
            return Day(day, None, "")
        if day in self.days_won:
            return Day(day, daily, "on time")
        is_won = (daily.variant.slug, daily.deal) in self._won_deals
        return Day(day, daily, "caught up" if is_won else "")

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

    def month(self, first: date) -> Month:
        weeks = [
            [self.day(day) if day.month == first.month else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        days = [day for week in weeks for day in week if day]
        return Month(weeks, sum(bool(day.state) for day in days), len(days))


class DailyLoss(NamedTuple):
    day: date
    streak_before: int
    streak_after: int


def loss_without(game: Game, games: GameQuerySet, today: date, zone: tzinfo) -> DailyLoss | None:
    """What the game's calendar and the site's streak would lose with it, if anything."""
    if not game.won_at:
        return None
    day, others = game.win.day, games.exclude(pk=game.pk)
    if not was_ever_daily(game.slug, game.deal, day):
        return None
    if day in DailyRecord(others, today, zone, game.slug).days_won:
        return None
    before, after = DailyRecord(games, today, zone), DailyRecord(others, today, zone)
    return DailyLoss(day, before.streak, after.streak)
