"""Daily deals, and a player's calendar of them. `seeds/README.md` says how dates map to deals."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from functools import cache
from typing import NamedTuple

from games.models import GameQuerySet
from variants import seeds

FIRST_DAY = date(2026, 1, 1)
DAY = timedelta(days=1)


@cache
def _lists(slug: str) -> list[tuple[date, list[int]]]:
    rows = (row.split("\t") for row in (seeds.FOLDER / "daily.txt").read_text().splitlines())
    return [
        (date.fromisoformat(start), [int(deal) for deal in deals.split()])
        for game, start, deals in rows
        if game == slug
    ]


def deal_on(slug: str, day: date) -> int:
    start, deals = max(entry for entry in _lists(slug) if entry[0] <= day)
    return deals[(day - start).days % len(deals)]


def date_of_daily(slug: str, deal: int, today: date) -> date | None:
    return today if today >= FIRST_DAY and deal_on(slug, today) == deal else None


class Day(NamedTuple):
    date: date
    deal: int | None  # None for a day that is still to come
    state: str  # "on time", "caught up" or ""


@dataclass
class DailyRecord:
    slug: str
    games: GameQuerySet
    today: date
    zone: tzinfo

    def __post_init__(self) -> None:
        wins = self.games.filter(variant=self.slug, won_at__isnull=False).order_by()
        self._wins = {
            (deal, won_at.astimezone(self.zone).date())
            for deal, won_at in wins.values_list("deal", "won_at")
            if won_at
        }
        self._won_deals = {deal for deal, _ in self._wins}

    def day(self, day: date) -> Day:
        if not FIRST_DAY <= day <= self.today:
            return Day(day, None, "")
        deal = deal_on(self.slug, day)
        if (deal, day) in self._wins:
            return Day(day, deal, "on time")
        return Day(day, deal, "caught up" if deal in self._won_deals else "")

    @property
    def streak(self) -> int:
        """Days in a row won on the day itself. Today does not break it until it is over."""
        last = self.today if self.day(self.today).state == "on time" else self.today - DAY
        days = 0
        while self.day(last - days * DAY).state == "on time":
            days += 1
        return days

    def weeks(self, month: date) -> list[list[Day | None]]:
        return [
            [self.day(day) if day.month == month.month else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
        ]
