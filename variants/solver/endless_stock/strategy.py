"""Quick searches that can only find wins take turns with one that can also prove a loss."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import numpy as np

from variants.position import Position
from variants.rules.variant import Variant
from variants.solver.answers import Answer, Verdict
from variants.solver.compiling import Record
from variants.solver.endless_stock import tables
from variants.solver.endless_stock.deadlocks import mark_deadlocks, no_deadlocks
from variants.solver.endless_stock.search import Search, move_keys
from variants.solver.general import strategy as general
from variants.solver.general.exhaustive import SEARCHING, WON

USUAL_BUDGET = 30_000_000  # states, when there is no limit in seconds
SHORTCUTS = {"sends_safe_cards": True, "waits_for_a_use": True}
FIRST_TRY, LONGEST_TRY = 2000, 200_000  # states
TRIES_BEFORE_DEADLOCKS = 3  # most positions are decided in less time than finding those takes
THOROUGH_SHARE = 2  # states for the thorough search, to each of a quick one's
STATES_BETWEEN_CLOCK_CHECKS = 20_000


def decide(
    variant: Variant, position: Position, *, seconds: float | None, states: int | None
) -> Answer:
    if variant.is_won(position) or not tables.can_encode(variant, position):
        general.warm_up(variant)
        return general.decide(variant, position, seconds=seconds, states=states)
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    budget = (USUAL_BUDGET if seconds is None else math.inf) if states is None else states
    deal, start = tables.encode(variant, position)
    examined = 0
    with suppress(MemoryError):
        for search, share in _turns(deal, start):
            if examined >= budget or time.thread_time() >= deadline:
                break
            examined += search.advance(int(min(share, budget - examined)))
            if search.outcome == WON:
                line = tables.decode(variant, position, search.line)
                return general.won_by(variant, position, line, examined)
            if search.proves_a_loss:
                return Answer(Verdict.UNWINNABLE, states=examined)
    return Answer(Verdict.UNKNOWN, states=examined)


def warm_up(variant: Variant) -> None:
    general.warm_up_shortening(variant)
    deal, start = tables.encode(variant, variant.deal(1))
    search = Search(deal, start, no_deadlocks(start))
    search.advance(1)
    mark_deadlocks(deal, start, search.is_lost)
    move_keys(*(np.zeros((1, 2), "i8") for _ in range(2)))


def _turns(deal: Record, start: Record) -> Iterator[tuple[Search, int]]:
    """A depth-first search that starts badly is slow to recover, so the quick ones start afresh."""
    is_lost, size = no_deadlocks(start), FIRST_TRY
    thorough = Search(deal, start, is_lost, **SHORTCUTS)
    for attempt in count():
        if attempt == TRIES_BEFORE_DEADLOCKS:
            mark_deadlocks(deal, start, is_lost)
        rash = {"never_takes_back": 1, "always_sends_home": attempt % 2, "noise": attempt // 2}
        quick = Search(deal, start, is_lost, **SHORTCUTS, **rash)
        for search, states in ((quick, size), (thorough, THOROUGH_SHARE * size)):
            for done in range(0, states, STATES_BETWEEN_CLOCK_CHECKS):
                if search.outcome == SEARCHING:
                    yield search, min(states - done, STATES_BETWEEN_CLOCK_CHECKS)
        if thorough.outcome != SEARCHING:
            return
        size = min(size * 5 // 4, LONGEST_TRY)
