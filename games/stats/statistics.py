"""Figures derived from the stored games. templates/stats/rules.html states the counting rules."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, TextField
from django.db.models.functions import Cast, Coalesce

from games.models import OWN_POSITION, Analysis, GameQuerySet
from games.stats.results import WITH_RESULT, Result
from variants.solver import Verdict
from variants.words.shares import percent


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
    is_counted: bool  # a numbered deal, in which a move has been made
    moves: int | None  # of its first win, as are the next two
    seconds: int | None
    was_helped: bool | None
    is_given_up: bool
    is_lost: bool  # given up, and not proved unwinnable

    def day(self, zone: tzinfo) -> date:
        """On which it was won, or else last played."""
        if self.won_day:
            return date.fromisoformat(self.won_day)
        return _moment(self.played).astimezone(zone).date()

    def day_settled(self, zone: tzinfo) -> date:
        return self.day(zone) if self.won_day else _moment(self.settled).astimezone(zone).date()

    @property
    def finality(self) -> int:
        return 2 if self.moves is not None else int(self.is_lost)


@dataclass
class Figures:
    """For one row of each deal, oldest first."""

    deals: list[Row] = field(default_factory=list)
    time_played: timedelta = timedelta()
    results: list[Row] = field(default_factory=list)  # the deals that are won or lost

    @property
    def played(self) -> int:
        return len(self.deals)

    @cached_property
    def outcomes(self) -> list[bool]:
        return [row.moves is not None for row in self.results]

    @cached_property
    def unaided(self) -> list[Row]:
        return [row for row in self.results if row.moves is not None and not row.was_helped]

    @property
    def won(self) -> int:
        return sum(self.outcomes)

    @property
    def lost(self) -> int:
        return len(self.results) - self.won

    @property
    def unwinnable(self) -> int:
        """Given up, and no loss."""
        return sum(row.is_given_up and not row.is_lost for row in self.deals)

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
    def __init__(self, games: GameQuerySet, zone: tzinfo) -> None:
        proved_lost = Analysis.objects.filter(
            position_key=OuterRef("start_key"), verdict=Verdict.UNWINNABLE
        )
        columns = games.order_by().annotate(
            settled=Cast(Coalesce("won_at", "given_up_at", "played_at"), TextField()),
            played=Cast(Coalesce("won_at", "played_at"), TextField()),
            won_day=Cast("win__day", TextField()),
            **{name: F(f"win__{name}") for name in ("moves", "seconds", "was_helped")},
            is_counted=Q(is_started=True) & ~Q(deal=OWN_POSITION),
            is_given_up=WITH_RESULT[Result.GIVEN_UP],
            is_lost=WITH_RESULT[Result.GIVEN_UP] & ~Exists(proved_lost),
        )
        rows = sorted(map(Row._make, columns.values_list(*Row._fields)), key=attrgetter("settled"))

        self.overall = Figures()
        self.by_variant: defaultdict[str, Figures] = defaultdict(Figures)
        for row in rows:
            self.by_variant[row.slug].time_played += row.elapsed
            self.overall.time_played += row.elapsed
        rows = [row for row in rows if row.is_counted]
        self.days = Counter(row.day(zone) for row in rows)
        for row in _one_for_each_deal(rows):
            is_result = row.moves is not None or row.is_lost
            for figures in (self.overall, self.by_variant[row.slug]):
                figures.deals.append(row)
                if is_result:
                    figures.results.append(row)


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text[:19] + "Z")


def _one_for_each_deal(rows: list[Row]) -> list[Row]:
    """Its first win, or else its first loss, or else its first attempt."""
    chosen: dict[str, Row] = {}
    for row in rows:
        earlier = chosen.get(row.start_key)
        if not earlier or earlier.finality < row.finality:
            chosen.pop(row.start_key, None)  # so that it takes its place in time
            chosen[row.start_key] = row
    return list(chosen.values())
