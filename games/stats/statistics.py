"""Figures derived from the stored games. templates/stats/rules.html states the counting rules."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from django.db.models import Case, Exists, F, OuterRef, Q, TextField, Value, When
from django.db.models.functions import Cast, Coalesce

from games.models import GIVEN_UP, OWN_POSITION, Analysis, GameQuerySet
from games.players.long_records import OneAtATime
from games.players.rate_limits import LONG_COUNTS
from games.refusals import Problem, Remedy
from variants.solver import Verdict
from variants.words.shares import percent

COUNTING = OneAtATime(2000, Problem.COUNT_WAITS, Remedy.LONG_RECORD, LONG_COUNTS)

UNCOUNTED = "uncounted"  # it has no number, or no move has been made
UNFINISHED, WON, LOST = "unfinished", "won", "lost"
UNWINNABLE = "unwinnable"  # given up, and no loss
_FINALITY = {UNFINISHED: 0, UNWINNABLE: 0, LOST: 1, WON: 2}


class Row(NamedTuple):
    """What counting needs of a game."""

    slug: str
    deal: int
    start_key: str
    # UTC, as text: the ORM would spend most of the page's time in making datetimes of them.
    settled: str  # when it was won, or else given up, or else last played
    played: str  # when it was won, or else last played
    won_day: str | None  # by the player's calendar at the time
    elapsed: timedelta
    outcome: str
    moves: int | None  # of its first win, as are the next two
    seconds: int | None
    was_helped: bool | None

    def day(self, zone: tzinfo) -> date:
        """On which it was won, or else last played."""
        if self.won_day:
            return date.fromisoformat(self.won_day)
        return _moment(self.played).astimezone(zone).date()

    def day_settled(self, zone: tzinfo) -> date:
        return self.day(zone) if self.won_day else _moment(self.settled).astimezone(zone).date()


@dataclass
class Figures:
    """For one row of each deal, oldest first."""

    deals: list[Row] = field(default_factory=list)
    time_played: timedelta = timedelta()

    @cached_property
    def results(self) -> list[Row]:
        return [row for row in self.deals if row.outcome in (WON, LOST)]

    @property
    def played(self) -> int:
        return len(self.deals)

    @cached_property
    def outcomes(self) -> list[bool]:
        return [row.outcome == WON for row in self.results]

    @cached_property
    def unaided(self) -> list[Row]:
        return [row for row in self.results if row.outcome == WON and not row.was_helped]

    @property
    def won(self) -> int:
        return sum(self.outcomes)

    @property
    def lost(self) -> int:
        return len(self.results) - self.won

    @cached_property
    def unwinnable(self) -> int:
        return sum(row.outcome == UNWINNABLE for row in self.deals)

    @property
    def unfinished(self) -> int:
        return self.played - len(self.results) - self.unwinnable

    @property
    def helped(self) -> int:
        return self.won - len(self.unaided)

    @property
    def win_rate(self) -> int | float | None:
        return percent(self.won, len(self.results)) if self.results else None

    @cached_property
    def _streaks(self) -> list[int]:
        return [len(list(run)) * won for won, run in groupby(self.outcomes)] or [0]

    @property
    def streak(self) -> int:
        return self._streaks[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks)

    @property
    def best_time(self) -> int | None:
        return min((row.seconds or 0 for row in self.unaided), default=None)

    @property
    def median_time(self) -> float | None:
        return median(row.seconds or 0 for row in self.unaided) if self.unaided else None

    @property
    def fewest_moves(self) -> int | None:
        return min((row.moves or 0 for row in self.unaided), default=None)


class Statistics:
    """It reads every game, so a whole record is counted only inside `COUNTING.reading`."""

    def __init__(self, games: GameQuerySet, zone: tzinfo) -> None:
        proved_lost = Analysis.objects.filter(
            position_key=OuterRef("start_key"), verdict=Verdict.UNWINNABLE
        )
        columns = games.order_by().annotate(
            settled=Cast(Coalesce("won_at", "given_up_at", "played_at"), TextField()),
            played=Cast(Coalesce("won_at", "played_at"), TextField()),
            won_day=Cast("win__day", TextField()),
            **{name: F(f"win__{name}") for name in ("moves", "seconds", "was_helped")},
            outcome=Case(
                When(Q(is_started=False) | Q(deal=OWN_POSITION), then=Value(UNCOUNTED)),
                When(win__isnull=False, then=Value(WON)),
                When(~GIVEN_UP, then=Value(UNFINISHED)),
                When(Exists(proved_lost), then=Value(UNWINNABLE)),
                default=Value(LOST),
            ),
        )
        self.overall, self._zone = Figures(), zone
        self.by_variant: defaultdict[str, Figures] = defaultdict(Figures)
        self._rows = []
        for row in map(Row._make, columns.values_list(*Row._fields)):
            self.by_variant[row.slug].time_played += row.elapsed
            if row.outcome != UNCOUNTED:
                self._rows.append(row)
        self._rows.sort(key=attrgetter("settled"))
        self.overall.deals = _one_for_each_deal(self._rows)
        for row in self.overall.deals:
            self.by_variant[row.slug].deals.append(row)
        for figures in self.by_variant.values():
            self.overall.time_played += figures.time_played

    def days_since(self, first: date) -> Counter[date]:
        """How many games each day has. Those before the first may have too few."""
        earliest = str(first - timedelta(days=1))  # in UTC
        recent = (row for row in self._rows if (row.won_day or row.played) >= earliest)
        return Counter(row.day(self._zone) for row in recent)


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text[:19] + "Z")


def _one_for_each_deal(rows: list[Row]) -> list[Row]:
    """Its first win, or else its first loss, or else its first attempt."""
    chosen: dict[str, Row] = {}
    for row in rows:
        earlier = chosen.get(row.start_key)
        if not earlier or _FINALITY[earlier.outcome] < _FINALITY[row.outcome]:
            chosen.pop(row.start_key, None)  # so that it takes its place in time
            chosen[row.start_key] = row
    return list(chosen.values())
