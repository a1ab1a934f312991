"""Verdicts on positions: from the shared cache, or from a search that is barely waited for."""

import time
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, close_old_connections
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.coach.solver_process import Result as Solved
from games.coach.solver_process import solver
from games.models import Analysis, GameQuerySet, position_key
from games.players.rate_limits import Limit, TooMany
from games.stats.results import WITH_RESULT, Result
from variants.base import Variant
from variants.messages import Phrase
from variants.position import Position
from variants.seeds import winnable_deals
from variants.solver import Verdict, is_open

SEARCHES = Limit(TooMany.SEARCHES, most=240, minutes=1)
LONGEST_WAIT = 0.15  # seconds that one request waits; after that the page asks again
ABANDONED_AFTER = timedelta(seconds=30)  # a search with no result, whose server may have died
STORE_AGAIN_AFTER = 0.1  # seconds
FAILED = "failed"
RECENT_LOSSES = 20


class Finding(NamedTuple):
    verdict: Verdict
    line: list[str]


class StillThinking(Exception):
    """Ask again shortly."""


class Trouble(Phrase):
    BROKEN = "The solver is not working just now. Your game is not affected."
    BUSY = "The solver is busy. Try again in a moment."
    ASKED_TOO_MUCH = "The solver is busy with your other questions. Give it a minute."
    WARMING_UP = "The solver is warming up."


class Unavailable(Exception):
    """No answer is on its way."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Oracle:
    """For one request, by one player, about one game."""

    def __init__(self, rules: Variant, player_id: int, wait: float = LONGEST_WAIT) -> None:
        self.rules, self.player_id = rules, player_id
        self._give_up_at = time.monotonic() + wait

    def ask(self, position: Position) -> Finding:
        if self.rules.is_won(position):
            return Finding(Verdict.WINNABLE, [])
        if self.rules.is_stuck(position):
            return Finding(Verdict.UNWINNABLE, [])
        key = position_key(self.rules, position)
        known = Analysis.objects.filter(key=key).first()
        if not known or (not known.verdict and known.asked_at < timezone.now() - ABANDONED_AFTER):
            self._search(key, position)
            known = Analysis.objects.filter(key=key).first()
        if not known or not known.verdict:
            raise StillThinking
        if known.verdict == FAILED:
            known.delete()  # so that asking again tries again
            raise Unavailable(Trouble.BROKEN)
        return Finding(Verdict(known.verdict), known.line.split())

    def _search(self, key: str, position: Position) -> None:
        if solver.is_working_on(self.rules.slug, position):
            return  # slow, not abandoned; queued again and again, it would fill the queue
        if solver.is_compiling_for(self.rules):
            return
        if not solver.reserve():
            raise Unavailable(Trouble.BUSY)
        try:
            if not SEARCHES.allows(self.player_id):
                raise Unavailable(Trouble.ASKED_TOO_MUCH)
            Analysis.objects.update_or_create(key=key, defaults={"asked_at": timezone.now()})
        except BaseException:
            solver.release()
            raise
        done = solver.submit(self.rules.slug, position, lambda result: _store(key, result))
        done.wait(self._give_up_at - time.monotonic())


def look_into_losses(games: GameQuerySet) -> None:
    """Searches a deal that was given up, since an unwinnable one is no loss.

    It is the latest without a verdict, so one that found the solver busy has its turn later.
    """
    settled = Analysis.objects.filter(key=OuterRef("origin"), verdict__in=list(Verdict))
    lost = games.filter(~Exists(settled), WITH_RESULT[Result.GIVEN_UP])
    for game in lost.order_by("-given_up_at")[:RECENT_LOSSES]:
        is_undecided = game.is_readable and game.deal not in winnable_deals(game.variant)
        if is_undecided and is_open(game.rules):
            with suppress(StillThinking, Unavailable):
                Oracle(game.rules, game.player_id, wait=0).ask(game.opening)
            return


def _store(key: str, result: Solved | None) -> None:
    """Tries until the database is back, or the question would look unanswered until abandoned."""
    verdict, line = result or (FAILED, "")
    give_up_at = time.monotonic() + ABANDONED_AFTER.total_seconds()
    while True:
        try:
            Analysis.objects.filter(key=key).update(verdict=verdict, line=line)
            return
        except (OperationalError, InterfaceError):
            if time.monotonic() > give_up_at:
                raise
        finally:
            close_old_connections()  # no request ends on this thread, to drop a broken connection
        time.sleep(STORE_AGAIN_AFTER)
