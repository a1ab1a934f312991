"""Quick searches that can only find wins take turns with one that can also prove a loss."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import numpy as np

from variants.base import Variant
from variants.position import Position
from variants.solver.answers import Answer, Verdict
from variants.solver.compiling import Record
from variants.solver.endless_stock import tables
from variants.solver.endless_stock.deadlocks import is_deadlocked
from variants.solver.endless_stock.search import Search, move_keys
from variants.solver.general import strategy as general
from variants.solver.general.exhaustive import EXHAUSTED, SEARCHING, WON

USUAL_BUDGET = 30_000_000  # states, when there is no limit in seconds
SHORTCUTS = ("sends_safe_cards", "waits_for_a_use", "finds_deadlocks")
FIRST_TRY, LONGEST_TRY = 2000, 200_000  # states
THOROUGH_SHARE = 2  # states for the thorough search, to each of a quick one's
STATES_BETWEEN_CLOCK_CHECKS = 20_000


def decide(
    rules: Variant,
    position: Position,
    *,
    seconds: float | None,
    states: int | None,
    shortcuts: tuple[str, ...] = SHORTCUTS,
) -> Answer:
    if rules.is_won(position) or not tables.can_encode(rules, position):
        return general.decide(rules, position, seconds=seconds, states=states)
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    budget = (USUAL_BUDGET if seconds is None else math.inf) if states is None else states
    if "finds_deadlocks" in shortcuts and is_deadlocked(rules, position):
        return Answer(Verdict.UNWINNABLE)
    deal, start = tables.encode(rules, position)
    switches = {name: 1 for name in shortcuts if name != "finds_deadlocks"}
    thorough, examined = Search(deal, start, **switches), 0
    with suppress(MemoryError):
        for search, share in _turns(thorough, start, switches):
            if examined >= budget or time.thread_time() >= deadline:
                break
            before = int(search.progress["examined"])
            search.advance(int(min(share, budget - examined)))
            examined += int(search.progress["examined"]) - before
            if search.outcome == WON:
                return general.won_by(
                    rules, position, tables.decode(rules, position, search.line), examined
                )
    return Answer(
        Verdict.UNWINNABLE if thorough.outcome == EXHAUSTED else Verdict.UNKNOWN, states=examined
    )


def warm_up(rules: Variant) -> None:
    general.warm_up(rules)
    Search(*tables.encode(rules, rules.deal(1))).advance(1)
    move_keys(*(np.zeros((1, 2), "i8") for _ in range(2)))


def _turns(
    thorough: Search, start: Record, switches: dict[str, int]
) -> Iterator[tuple[Search, int]]:
    """A depth-first search that starts badly is slow to recover, so the quick ones start afresh."""
    size = FIRST_TRY
    for attempt in count():
        rash = {"never_takes_back": 1, "always_sends_home": attempt % 2, "noise": attempt // 2}
        quick = Search(thorough.deal, start, **switches, **rash)
        for search, states in ((quick, size), (thorough, THOROUGH_SHARE * size)):
            for done in range(0, states, STATES_BETWEEN_CLOCK_CHECKS):
                if search.outcome == SEARCHING:
                    yield search, min(states - done, STATES_BETWEEN_CLOCK_CHECKS)
        if thorough.outcome != SEARCHING:
            return
        size = min(size * 5 // 4, LONGEST_TRY)
