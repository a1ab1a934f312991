"""The usage page's figures, for templates/admin/usage.html."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from django.utils import timezone

from games.charts import BarChart, short
from games.usage.counting import BUSY, CLICK_TIMES, GAMES, HINTS, PLAYERS, WINS, clicks_within
from games.usage.models import Total

PERIODS = 30, 90, 365  # days
SLOW = 100  # milliseconds


class Day(NamedTuple):
    day: date
    players: int
    games: int
    wins: int
    hints: int
    busy: int
    clicks: int
    slow: int


class Figures:
    def __init__(self, days: int) -> None:
        first = timezone.now().date() - timedelta(days - 1)
        totals: defaultdict[date, Counter[str]] = defaultdict(Counter)
        for total in Total.objects.filter(day__gte=first):
            totals[total.day][total.name] = total.count
        dates = [first + timedelta(n) for n in range(days)]
        self.days = [_day(day, totals[day]) for day in dates]
        self.clicks = [sum(totals[day][clicks_within(ms)] for day in dates) for ms in CLICK_TIMES]

    @property
    def charts(self) -> list[BarChart]:
        today, most = self.days[-1], max(day.players for day in self.days)
        total = {name: sum(getattr(day, name) for day in self.days) for name in Day._fields[1:]}
        labels = [*(short(int(ms)) for ms in CLICK_TIMES[:-1]), "more"]
        times = dict(zip(labels, self.clicks, strict=True))
        return [
            self._daily(
                "Players",
                "players",
                f"{today.players:,} today, and {most:,} on the busiest day."
                " A player is a member or a guest who clicked in a game.",
            ),
            self._daily("Games", "games", f"{total['games']:,} begun with a first move."),
            self._daily("Wins", "wins", f"{total['wins']:,} games won."),
            self._daily(
                "Hints refused as busy",
                "busy",
                f"{total['busy']:,} refused, and {total['hints']:,} given.",
            ),
            BarChart("Click times, up to so many ms", self._quantiles(), times, range(len(times))),
            self._daily(
                f"Clicks over {SLOW} ms",
                "slow",
                f"{total['slow']:,} of {total['clicks']:,}."
                " Hint waits up to 150 ms for the solver.",
            ),
        ]

    def _daily(self, title: str, field: str, summary: str) -> BarChart:
        values = {f"{day.day.day} {day.day:%b}": getattr(day, field) for day in self.days}
        step = len(values) // 5
        return BarChart(title, summary, values, range(step // 2, len(values), step))

    def _quantiles(self) -> str:
        if not (total := sum(self.clicks)):
            return "No clicks yet."
        parts = []
        for percent in (50, 95, 99):
            running = zip(CLICK_TIMES, accumulate(self.clicks), strict=True)
            most = next(ms for ms, so_far in running if 100 * so_far >= percent * total)
            bound = f"within {most}" if most < CLICK_TIMES[-1] else f"over {CLICK_TIMES[-2]}"
            parts.append(f"p{percent} {bound} ms")
        return f"{', '.join(parts)}. That is time in the server, with any wait in its queue."


def _day(day: date, totals: Counter[str]) -> Day:
    clicks = sum(totals[clicks_within(ms)] for ms in CLICK_TIMES)
    slow = sum(totals[clicks_within(ms)] for ms in CLICK_TIMES if ms > SLOW)
    players, games, wins = totals[PLAYERS], totals[GAMES], totals[WINS]
    return Day(day, players, games, wins, totals[HINTS], totals[BUSY], clicks, slow)
