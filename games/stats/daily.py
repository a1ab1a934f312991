"""Daily deals, and a player's calendar of them. `seeds/README.md` says how dates map to deals."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from functools import cache
from typing import NamedTuple

from games.models import Game, GameQuerySet
from games.players.zones import day_of_win
from variants import VARIANTS, seeds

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


def has_dailies(slug: str) -> bool:
    return bool(_lists(slug))


def deal_on(slug: str, day: date) -> int | None:
    """None before the game's first list begins, and always in a game that has no list."""
    if not (begun := [entry for entry in _lists(slug) if entry[0] <= day]):
        return None
    start, deals = max(begun)
    return deals[(day - start).days % len(deals)]


def date_of_daily(slug: str, deal: int, today: date) -> date | None:
    return today if deal_on(slug, today) == deal else None


def won_today(games: GameQuerySet, today: date, zone: tzinfo) -> set[str]:
    """The games whose deal of today was also won today."""
    deals = {slug: deal for slug in VARIANTS if (deal := deal_on(slug, today))}
    wins = games.filter(won_at__isnull=False, deal__in=deals.values()).order_by()
    return {
        slug
        for slug, deal, won_on, won_at in wins.values_list("variant", "deal", "won_on", "won_at")
        if won_at and (deal, day_of_win(won_on, won_at, zone)) == (deals.get(slug), today)
    }


class Day(NamedTuple):
    date: date
    deal: int | None  # None for a day that is still to come, or that had no deal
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
            (deal, day_of_win(won_on, won_at, self.zone))
            for deal, won_on, won_at in wins.values_list("deal", "won_on", "won_at")
            if won_at
        }
        self._won_deals = {deal for deal, _ in self._wins}

    def is_won_on(self, day: date) -> bool:
        return (deal_on(self.slug, day), day) in self._wins

    def day(self, day: date) -> Day:
        if day > self.today:
            return Day(day, None, "")
        deal = deal_on(self.slug, day)
        if self.is_won_on(day):
            return Day(day, deal, "on time")
        return Day(day, deal, "caught up" if deal in self._won_deals else "")

    @property
    def streak(self) -> int:
        """Days in a row won on the day itself. Today does not break it until it is over."""
        # After a journey westwards, the latest win may be dated tomorrow.
        recent = (self.today + DAY, self.today, self.today - DAY)
        last = next(filter(self.is_won_on, recent), self.today)
        days = 0
        while self.is_won_on(last - days * DAY):
            days += 1
        return days

    def weeks(self, month: date) -> list[list[Day | None]]:
        return [
            [self.day(day) if day.month == month.month else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
        ]


class DailyLoss(NamedTuple):
    day: date
    streak_before: int
    streak_after: int


def loss_without(game: Game, games: GameQuerySet, today: date, zone: tzinfo) -> DailyLoss | None:
    """What the calendar would lose with this game, if anything."""
    if not game.won_at or game.variant not in VARIANTS:
        return None
    day = day_of_win(game.won_on, game.won_at, zone)
    if not date_of_daily(game.variant, game.deal, day):
        return None
    before = DailyRecord(game.variant, games, today, zone)
    after = DailyRecord(game.variant, games.exclude(pk=game.pk), today, zone)
    return None if after.is_won_on(day) else DailyLoss(day, before.streak, after.streak)
