"""Verdicts on positions: from the shared cache, or from a search that is barely waited for."""

import hashlib
import json
import time
from collections.abc import Hashable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, close_old_connections
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.coach.lines import rest_of, rest_of_seed
from games.coach.solver_process import solver
from games.models import OWN_POSITION, Analysis, CoachLines, Game, GameQuerySet, position_key
from games.players.rate_limits import Limit, TooMany
from variants.assists.dead_ends import is_dead_end
from variants.language.messages import Phrase
from variants.position import Position
from variants.rules.unseen import knows_stock
from variants.seeds import winnable_deals
from variants.solver import FAIR_VERSION, VERSION, Verdict
from variants.solver.comparing import Comparison
from variants.solver.questions import Question, Reply, Task
from variants.solver.reviewing import Estimate

SEARCHES = Limit(TooMany.SEARCHES, most=240, minutes=1)
LONGEST_WAIT = 0.15  # seconds that one request waits; after that the page asks again
ABANDONED_AFTER = timedelta(seconds=30)  # a search with no result, whose server may have died
UNPROVED_LASTS = timedelta(days=1)  # then a newer or less busy solver may do better
CUT_SHORT_LASTS = timedelta(minutes=1)  # as it may have had only a share of the time
STORE_AGAIN_AFTER = 0.1  # seconds
FAILED = "failed"
CUT_SHORT = "cut short"  # unknown to a short search, which a full one may yet decide
RECENT_LOSSES = 20


class Decision(NamedTuple):
    verdict: Verdict
    line: list[str]


class StillThinking(Exception):
    """Ask again shortly."""

    def __init__(self, *, is_warming_up: bool) -> None:
        super().__init__()
        self.is_warming_up = is_warming_up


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


class SolverClient:
    """For one request about one game."""

    def __init__(self, game: Game, wait: float = LONGEST_WAIT, *, may_search: bool = True) -> None:
        self.game, self.variant, self._may_search = game, game.variant, may_search
        self.asker: Hashable = game.player_id
        self._give_up_at = time.monotonic() + wait

    def decide(self, position: Position, *, is_hurried: bool = False) -> Decision:
        """A line already followed comes first: fresh searches could lead round in a circle."""
        return self._without_asking(position) or self.ask(
            Question(self.variant, position, is_hurried=is_hurried)
        )

    def known(self, position: Position) -> Decision:
        """What is proved already. It starts no search."""
        if decision := self._without_asking(position):
            return decision
        key = _key(Question(self.variant, position))
        found = _current_answers().filter(key=key, verdict__in=list(Verdict)).first()
        if not found:
            return Decision(Verdict.UNKNOWN, [])
        return Decision(Verdict(found.verdict), found.line.split())

    def _without_asking(self, position: Position) -> Decision | None:
        variant, game = self.variant, self.game
        if variant.is_won(position):
            return Decision(Verdict.WINNABLE, [])
        if line := rest_of(variant, CoachLines.of(game).plan, position) or rest_of_seed(
            variant, game.deal, position
        ):
            return Decision(Verdict.WINNABLE, line)
        return Decision(Verdict.UNWINNABLE, []) if is_dead_end(variant, position) else None

    def compare(self, position: Position, steps: list[str], task: Task) -> Comparison:
        """The last of the steps was made in the position."""
        seen = knows_stock(self.variant, self.game.opening, steps[:-1])
        question = Question(self.variant, position, task, seen, (steps[-1],))
        return Comparison(*json.loads(*self.ask(question).line))

    def estimates(self, steps: list[str]) -> list[Estimate]:
        question = Question(self.variant, self.game.opening, Task.ESTIMATE, moves=tuple(steps))
        return [Estimate(*fields) for fields in json.loads(*self.ask(question).line)]

    def ask(self, question: Question) -> Decision:
        key = _key(question)
        known = _stored_answer(key, question)
        if self._may_search and (not known or _has_lapsed(known)):
            self._search(key, question)
            known = _stored_answer(key, question)
        if not known or not known.verdict:
            raise StillThinking(is_warming_up=solver.is_warming_up_for(question))
        if known.verdict == FAILED:
            known.delete()  # so that asking again tries again
            raise Unavailable(Trouble.BROKEN)
        verdict = Verdict.UNKNOWN if known.verdict == CUT_SHORT else Verdict(known.verdict)
        return Decision(verdict, known.line.split())

    @property
    def is_crowded(self) -> bool:
        return solver.is_crowded

    def is_allowed_a_search(self) -> bool:
        """Counts one against the asker's limit."""
        return SEARCHES.allows(self.game.player_id)

    def _search(self, key: str, question: Question) -> None:
        if solver.must_wait(self.asker, question) or solver.is_compiling_for(question):
            return
        if solver.is_full:
            raise Unavailable(Trouble.BUSY)
        if not self.is_allowed_a_search():
            raise Unavailable(Trouble.ASKED_TOO_MUCH)
        _begin(key, question)
        is_next = solver.is_idle
        done = solver.submit(self.asker, question, partial(_store, key))
        if is_next:  # behind others it would only keep a thread from the clicks
            done.wait(self._give_up_at - time.monotonic())


def look_into_losses(games: GameQuerySet, wait: float = 0) -> None:
    """Searches a deal that was given up, since an unwinnable one is no loss.

    It is the latest without a verdict, so one that found the solver busy has its turn later.
    """
    settled = _current_answers().filter(
        position_key=OuterRef("start_key"), verdict__in=list(Verdict)
    )
    lost = games.given_up().filter(~Exists(settled)).exclude(deal=OWN_POSITION)
    latest = lost.order_by("-given_up_at").values("pk")[:RECENT_LOSSES]  # from the index alone
    for game in Game.objects.filter(pk__in=latest).order_by("-given_up_at"):
        if game.is_readable and game.deal not in winnable_deals(game.slug):
            with suppress(StillThinking, Unavailable):
                SolverClient(game, wait).ask(Question(game.variant, game.opening))
            return


def _key(question: Question) -> str:
    variant, details = question.variant, f"{question.task} {question.knows_stock} {question.moves}"
    if question.task is not Task.DECIDE:
        details += f" {FAIR_VERSION} {question.unknown}"
    text = f"{variant.rules_key} {position_key(variant, question.position)} {details}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _begin(key: str, question: Question) -> None:
    """An earlier solver's answer goes, whatever key it was stored under."""
    is_verdict = question.task is Task.DECIDE
    position = position_key(question.variant, question.position) if is_verdict else ""
    same = Q(key=key) | Q(position_key=position) if is_verdict else Q(key=key)
    Analysis.objects.filter(same).exclude(solver_version=VERSION).delete()
    asked = {"asked_at": timezone.now(), "solver_version": VERSION, "position_key": position}
    Analysis.objects.update_or_create(key=key, defaults=asked)


def _current_answers() -> QuerySet[Analysis]:
    return Analysis.objects.filter(solver_version=VERSION)


def _stored_answer(key: str, question: Question) -> Analysis | None:
    known = _current_answers().filter(key=key).first()
    if known and known.verdict == CUT_SHORT and not question.is_hurried:
        Analysis.objects.filter(key=key, verdict=CUT_SHORT).delete()
        return None
    return known


def _has_lapsed(known: Analysis) -> bool:
    lasts = {"": ABANDONED_AFTER, Verdict.UNKNOWN: UNPROVED_LASTS, CUT_SHORT: CUT_SHORT_LASTS}
    return known.verdict in lasts and known.asked_at < timezone.now() - lasts[known.verdict]


def _store(key: str, question: Question, reply: Reply | None) -> None:
    """Tries until the database is back, or the question would look unanswered until abandoned."""
    verdict, line = reply or (FAILED, "")
    if question.is_cut_short and verdict == Verdict.UNKNOWN:
        verdict = CUT_SHORT
    give_up_at = time.monotonic() + ABANDONED_AFTER.total_seconds()
    while True:
        try:
            _current_answers().filter(key=key).update(verdict=verdict, line=line)
            return
        except (OperationalError, InterfaceError):
            if time.monotonic() > give_up_at:
                raise
        finally:
            close_old_connections()  # no request ends on this thread, to drop a broken connection
        time.sleep(STORE_AGAIN_AFTER)
