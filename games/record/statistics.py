"""Figures derived from the stored games. templates/record/rules.html states the counting rules."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, Sum
from django.db.models.functions import Coalesce

from games.models import OWN_POSITION, Analysis, GameQuerySet
from variants.solver import Verdict


class Row(NamedTuple):
    """What counting needs of a game."""

    variant: str
    origin: str
    when: datetime  # of its win, or else of giving it up, or else of its last move
    played: datetime  # of its win, or else of its last move
    won_in: int | None
    won_after: int | None
    was_helped: bool
    is_given_up: bool

    @property
    def finality(self) -> int:
        return 2 if self.won_in is not None else int(self.is_given_up)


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
        return [row.won_in is not None for row in self.results]

    @cached_property
    def unaided(self) -> list[Row]:
        return [row for row in self.results if row.won_in is not None and not row.was_helped]

    @property
    def won(self) -> int:
        return sum(self.outcomes)

    @property
    def helped(self) -> int:
        return self.won - len(self.unaided)

    @property
    def win_rate(self) -> int | None:
        return round(100 * self.won / len(self.results)) if self.results else None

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
        return min((row.won_after or 0 for row in self.unaided), default=None)

    @property
    def median_time(self) -> float | None:
        return median(row.won_after or 0 for row in self.unaided) if self.unaided else None

    @property
    def fewest_moves(self) -> int | None:
        return min((row.won_in or 0 for row in self.unaided), default=None)


class Statistics:
    def __init__(self, games: GameQuerySet, zone: tzinfo) -> None:
        games = games.order_by()
        dealt = games.filter(is_started=True).exclude(deal=OWN_POSITION)
        columns = dealt.annotate(
            when=Coalesce("won_at", "given_up_at", "played_at"),
            played=Coalesce("won_at", "played_at"),
            is_given_up=Q(given_up_at__isnull=False),
        ).values_list(*Row._fields)
        rows = sorted(map(Row._make, columns), key=attrgetter("when"))
        proved_lost = Analysis.objects.filter(key=OuterRef("origin"), verdict=Verdict.UNWINNABLE)
        given_up = dealt.filter(given_up_at__isnull=False)
        unwinnable = set(given_up.filter(Exists(proved_lost)).values_list("origin", flat=True))

        self.days: Counter[date] = Counter(row.played.astimezone(zone).date() for row in rows)
        self.overall = Figures()
        self.by_variant: dict[str, Figures] = {}
        for variant, time in games.values_list("variant").annotate(Sum("elapsed")):
            self.by_variant[variant] = Figures(time_played=time)
            self.overall.time_played += time
        for row in _one_for_each_deal(rows):
            is_result = row.won_in is not None or (row.is_given_up and row.origin not in unwinnable)
            for figures in (self.overall, self.by_variant.setdefault(row.variant, Figures())):
                figures.deals.append(row)
                if is_result:
                    figures.results.append(row)


def _one_for_each_deal(rows: list[Row]) -> list[Row]:
    """Its first win, or else its first loss, or else its first attempt."""
    chosen: dict[str, Row] = {}
    for row in rows:
        earlier = chosen.get(row.origin)
        if not earlier or earlier.finality < row.finality:
            chosen.pop(row.origin, None)  # so that it takes its place in time
            chosen[row.origin] = row
    return list(chosen.values())
