"""A player's accuracy and recurring faults, from the reviews that they have opened."""

from collections import defaultdict
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from django.db.models import F
from django.urls import reverse

from games.models import Game, GameQuerySet, ReviewResult
from variants.assists.faults import Fault, Tip
from variants.language.messages import Message

RECENT_REVIEWS = 50
FEWEST_DEALS = 2  # in which a fault is made, for it to recur


class Slip(NamedTuple):
    result: ReviewResult
    step: int
    move: str

    @property
    def url(self) -> str:
        page = reverse("review_line", args=[self.result.game_id, self.result.line])
        return f"{page}?at={self.step}"

    @property
    def game(self) -> Game:
        return self.result.game

    @property
    def is_still_there(self) -> bool:
        """Later moves can overwrite a line."""
        lines = self.game.lines[self.result.line - 1 :] if self.game.is_readable else []
        return bool(lines) and " ".join(lines[0][self.step :]).split()[:1] == [self.move]


class RecurringFault(NamedTuple):
    fault: Fault
    times: int
    deals: int
    slips: list[Slip]  # the latest first

    @property
    def name(self) -> Message:
        return self.fault()

    @property
    def tip(self) -> Message:
        return Tip[self.fault.name]()

    @property
    def example(self) -> Slip | None:
        return next((slip for slip in self.slips if slip.is_still_there), None)


class ReviewRecord:
    def __init__(self, games: GameQuerySet) -> None:
        reviewed = games.filter(reviews__isnull=False)  # or SQLite would first sort all their keys
        recent = ReviewResult.objects.filter(game__in=reviewed).order_by("-reviewed_at")
        self.results = list(recent.annotate(start=F("game__start_key"))[:RECENT_REVIEWS])

    @property
    def accuracy(self) -> int:
        return round(fmean(result.accuracy for result in self.results))

    @cached_property
    def faults(self) -> list[RecurringFault]:
        """The commonest first. A mistake that a branch or a new try repeats counts once."""
        slips = defaultdict[str, dict[tuple[str, int, str], Slip]](dict)
        for result in self.results:
            for mistake in result.mistakes:
                slip = Slip(result, mistake["step"], mistake["move"])
                slips[mistake["fault"]].setdefault((result.start, slip.step, slip.move), slip)
        found = [
            RecurringFault(Fault[name], len(made), deals, [*made.values()])
            for name, made in slips.items()
            if name in Fault.__members__
            if (deals := len({start for start, *_ in made})) >= FEWEST_DEALS
        ]
        return sorted(found, key=lambda each: -each.times)
