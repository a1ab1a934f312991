"""Checking a made game's deals in order, a few seconds at a time, for as long as a page asks."""

import hashlib
import threading
import time
from collections.abc import Callable, Generator
from functools import reduce

from django.db import close_old_connections
from django.http import HttpRequest
from django.utils import timezone

from games.coach.solver_process import MOST_SERIES, Series, solver
from games.lookup import unnamed
from games.made.findings import Finding, Findings
from games.made.models import Survey
from games.players.rate_limits import FINDING_DEALS, MEASURING, Allowance, charge, refund
from variants.caching import cache_by_variant
from variants.position import Position
from variants.rules.unseen import is_all_seen, knows_stock
from variants.rules.variant import Variant
from variants.solver import FAIR_VERSION, VERSION, Verdict
from variants.solver.questions import Question, Reply, Task

RUN_SECONDS = 3.0  # after which no further deal is begun
FAIR_SECONDS = 6.0  # for one game without peeking
STORE_EVERY = 0.5  # seconds

IsEnough = Callable[[Findings], bool]

_running: dict[str, threading.Event] = {}  # by key. Each is set at the first fair win, or the end


def findings_of(variant: Variant) -> Findings:
    stored = Survey.objects.filter(key=_key(variant)).values_list("findings", flat=True)
    return Findings(stored.first() or "")


def find_deals(
    request: HttpRequest, variant: Variant, is_enough: IsEnough
) -> threading.Event | None:
    """For a table."""
    return _go_on(request, variant, is_enough, FINDING_DEALS)


def measure(request: HttpRequest, variant: Variant) -> None:
    """For the maker. It asks by itself, so it must not use up the tables' runs or allowance."""
    if len(_running) < MOST_SERIES // 2:
        _go_on(request, variant, lambda found: found.is_measured, MEASURING)


def _go_on(
    request: HttpRequest, variant: Variant, is_enough: IsEnough, allowance: Allowance
) -> threading.Event | None:
    """Starts a run unless one is under way. None if the solver has no room for it just now."""
    key, news = _key(variant), threading.Event()
    if running := _running.get(key):
        return running
    dealt = variant.deal(1)
    tasks = [Task.DECIDE, Task.PLAY_FAIR] if variant.hides_cards(dealt) else [Task.DECIDE]
    if any(solver.is_compiling_for(Question(variant, dealt, task)) for task in tasks):
        return None
    charge(charges := allowance.charges(request))
    if _running.setdefault(key, news) is news:
        if solver.ask_when_idle(_run(variant, key, is_enough)):
            return news
        del _running[key]
    refund(charges)
    return None


@cache_by_variant
def _key(variant: Variant) -> str:
    text = f"{unnamed(variant).slug} {VERSION} {FAIR_VERSION}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _run(variant: Variant, key: str, is_enough: IsEnough) -> Series:
    try:
        close_old_connections()  # no request does it on this thread
        stored = found = Findings(Survey.objects.get_or_create(key=key)[0].findings)
        began = stored_at = time.monotonic()
        is_over = is_enough(found)
        while not is_over:
            finding = yield from _check(variant, found.checked + 1, found.has_fair_hopes)
            found, now = Findings(found.text + finding), time.monotonic()
            is_over = is_enough(found) or now > began + RUN_SECONDS
            is_news = finding is Finding.FAIR and not _running[key].is_set()
            if is_over or is_news or now > stored_at + STORE_EVERY:
                unchanged = Survey.objects.filter(key=key, findings=stored.text)
                if not unchanged.update(findings=found.text, checked_at=timezone.now()):
                    return  # another server process is ahead
                stored, stored_at = found, now
            if is_news:
                _running[key].set()
    finally:
        _running.pop(key).set()


def _check(variant: Variant, number: int, tries_fair: bool) -> Generator[Question, Reply, Finding]:
    dealt = variant.deal(number)
    if variant.is_misdeal(dealt):
        return Finding.MISDEAL
    verdict, _ = yield Question(variant, dealt, is_hurried=True)
    if verdict is Verdict.UNWINNABLE:
        return Finding.LOST
    is_winnable = verdict is Verdict.WINNABLE
    if not variant.hides_cards(dealt):
        return Finding.FAIR if is_winnable else Finding.UNDECIDED
    if tries_fair and (yield from _wins_fairly(variant, dealt)):
        return Finding.FAIR
    return Finding.WINNABLE if is_winnable else Finding.UNDECIDED


def _wins_fairly(variant: Variant, dealt: Position) -> Generator[Question, Reply, bool]:
    """A question for each turn, so that no hint waits for a whole game."""
    position, played, give_up_at = dealt, list[str](), time.monotonic() + FAIR_SECONDS
    while not variant.is_won(position):
        seen = knows_stock(variant, dealt, played)
        if is_all_seen(variant, position, knows_stock=seen):
            verdict, _ = yield Question(variant, position, is_hurried=True)
            return verdict is Verdict.WINNABLE
        _, line = yield Question(variant, position, Task.PLAY_FAIR, seen)
        if not line or time.monotonic() > give_up_at:
            return False
        position = reduce(variant.play, line.split(), position)
        played += line.split()
    return True
