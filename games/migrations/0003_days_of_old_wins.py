"""Gives each earlier win its day.

Where the player was is not on record, and their setting may have changed since. So a daily deal
that was won while its day lasted anywhere on Earth gets that day, and no streak is lost. Any other
win is dated by the player's setting, or else by UTC.
"""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations

from variants import seeds

AT_A_TIME = 500
FURTHEST_WEST, FURTHEST_EAST = timedelta(hours=-12), timedelta(hours=14)

Lists = list[tuple[date, list[int]]]


def daily_lists() -> dict[str, Lists]:
    """Read here, since a migration must outlast the code that reads them today."""
    lists = defaultdict(list)
    for row in (seeds.FOLDER / "daily.txt").read_text().splitlines():
        slug, start, deals = row.split("\t")
        lists[slug].append((date.fromisoformat(start), [int(deal) for deal in deals.split()]))
    return lists


def day_as_daily(lists: Lists, deal: int, won_at: datetime) -> date | None:
    for offset in (timedelta(), FURTHEST_WEST, FURTHEST_EAST):
        day = (won_at.astimezone(UTC) + offset).date()
        if begun := [entry for entry in lists if entry[0] <= day]:
            start, deals = max(begun)
            if deals[(day - start).days % len(deals)] == deal:
                return day
    return None


def chosen_zone(settings: Any) -> tzinfo:
    try:
        return ZoneInfo(settings["time_zone"])
    except (LookupError, OSError, TypeError, ValueError):
        return UTC


def date_wins(apps: Any, schema_editor: Any) -> None:
    games, lists = apps.get_model("games", "Game").objects, daily_lists()
    undated = games.filter(won_at__isnull=False, won_on=None).order_by("pk")
    columns = ("pk", "variant", "deal", "won_at", "player__settings")
    remaining = undated
    while rows := list(remaining.values_list(*columns)[:AT_A_TIME]):
        by_day = defaultdict(list)
        for key, slug, deal, won_at, settings in rows:
            day = day_as_daily(lists[slug], deal, won_at)
            by_day[day or won_at.astimezone(chosen_zone(settings)).date()].append(key)
        for day, keys in by_day.items():
            games.filter(pk__in=keys).update(won_on=day)
        remaining = undated.filter(pk__gt=rows[-1][0])


class Migration(migrations.Migration):
    dependencies = [("games", "0002_checkpoints_and_kept_lines")]

    operations = [migrations.RunPython(date_wins, migrations.RunPython.noop)]
