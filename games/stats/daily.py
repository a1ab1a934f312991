"""Which deal belongs to which day. `seeds/README.md` says how dates map to deals."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from django.urls import reverse

from variants import VARIANTS, seeds
from variants.caching import cache_by_variant
from variants.rules.variant import Variant
from variants.seeds import goals
from variants.seeds.goals import DailyGoal

FIRST_DAY = date(2026, 1, 1)
DAY = timedelta(days=1)
REMEMBERED_DAYS = 366  # for which a deal is known as a past day's


class Daily(NamedTuple):
    variant: Variant
    deal: int
    day: date

    @property
    def is_featured(self) -> bool:
        return self == featured_on(self.day)

    @property
    def goal(self) -> DailyGoal:
        goal = goals.shipped().get((self.variant.slug, self.deal))
        plain = DailyGoal(self.day, self.variant.slug, self.deal)
        return goal if goal and goal.day == self.day else plain

    @property
    def url(self) -> str:
        return reverse("deal", args=[self.variant.slug, self.deal])

    @property
    def calendar_url(self) -> str:
        month = {"month": f"{self.day:%Y-%m}"}
        if self.is_featured:
            return reverse("dailies", query=month)
        return reverse("daily_calendar", args=[self.variant.slug], query=month)


def _rows(name: str) -> list[list[str]]:
    return [row.split("\t") for row in (seeds.FOLDER / name).read_text().splitlines()]


@cache_by_variant
def _lists(slug: str) -> list[tuple[date, list[str]]]:
    rows = (row for row in _rows("daily.txt") if row[0] == slug)
    return [(date.fromisoformat(start), deals.split()) for _, start, deals in rows]


@cache
def _rotas() -> list[tuple[date, list[str]]]:
    return [(date.fromisoformat(start), slugs.split()) for start, slugs in _rows("featured.txt")]


def _entry_on(lists: list[tuple[date, list[str]]], day: date) -> str | None:
    if not (begun := [row for row in lists if row[0] <= day]):
        return None
    start, entries = max(begun, key=lambda row: row[0])
    return entries[(day - start).days % len(entries)]


def has_dailies(slug: str) -> bool:
    return bool(_lists(slug))


def deal_on(slug: str, day: date) -> int | None:
    """None before the game's first list begins, and always in a game that has no list."""
    deal = _entry_on(_lists(slug), day)
    return int(deal) if deal else None


def daily_on(slug: str, day: date) -> Daily | None:
    deal = deal_on(slug, day)
    return Daily(VARIANTS[slug], deal, day) if deal else None


def featured_on(day: date) -> Daily | None:
    return daily_on(_entry_on(_rotas(), day) or "", day)


def is_daily(slug: str, deal: int, day: date) -> bool:
    return deal_on(slug, day) == deal


def was_ever_daily(slug: str, deal: int, day: date) -> bool:
    """By any list that had begun: a site that upgrades late has handed out an older one's deals."""
    return any(_entry_on([row], day) == str(deal) for row in _lists(slug))


def daily_shown(slug: str, deal: int, today: date, *, is_from_calendar: bool) -> Daily | None:
    """Many seeds have been daily deals, so one picked by chance is not called that."""
    days = (today - n * DAY for n in range(REMEMBERED_DAYS))
    if not (day := next((day for day in days if is_daily(slug, deal, day)), None)):
        return None
    daily = Daily(VARIANTS[slug], deal, day)
    return daily if day == today or is_from_calendar or daily.is_featured else None
