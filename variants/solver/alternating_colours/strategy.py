"""Quick searches that can only find wins take turns with one that can also prove a loss."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import numpy as np

from variants.position import Position
from variants.rules.variant import Variant
from variants.solver.alternating_colours import tables
from variants.solver.alternating_colours.deadlocks import unjudged
from variants.solver.alternating_colours.search import Search, move_keys
from variants.solver.answers import Answer, Verdict
from variants.solver.compiling import Record
from variants.solver.general import strategy as general
from variants.solver.general.outcomes import SEARCHING, WON

USUAL_BUDGET = 30_000_000  # states, when there is no limit in seconds
SHORTCUTS = {"sends_safe_cards": True, "waits_for_a_use": True}
FIRST_TRY, LONGEST_TRY = 2000, 200_000  # states
TRIES_BEFORE_THE_EASIER_GAME = 2  # which has far fewer positions. A loss there is a loss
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
            if search.outcome == WON and search.deal is deal:
                line = tables.decode(variant, position, search.line)
                return general.won_by(variant, position, line, examined)
            if search.proves_a_loss:
                return Answer(Verdict.UNWINNABLE, states=examined)
    return Answer(Verdict.UNKNOWN, states=examined)


def warm_up(variant: Variant) -> None:
    general.warm_up_shortening(variant)
    deal, start = tables.encode(variant, variant.deal(1))
    Search(deal, start, unjudged(start)).advance(1)
    move_keys(*(np.zeros((1, 2), "i8") for _ in range(2)))


def _turns(deal: Record, start: Record) -> Iterator[tuple[Search, int]]:
    """A depth-first search that starts badly is slow to recover, so the quick ones start afresh."""
    fates, size = unjudged(start), FIRST_TRY
    provers = [(Search(deal, start, fates, **SHORTCUTS), THOROUGH_SHARE)]
    for attempt in count():
        if attempt == TRIES_BEFORE_THE_EASIER_GAME and not deal["in_any_order"]:
            easier = Search(*tables.in_any_order(deal, start), fates, **SHORTCUTS)
            easier.most_slots //= 8  # so that both fit in memory
            provers.append((easier, THOROUGH_SHARE))
        rash = {"never_takes_back": 1, "always_sends_home": attempt % 2, "noise": attempt // 2}
        quick = Search(deal, start, fates, **SHORTCUTS, **rash)
        for search, share in ((quick, 1), *provers):
            for done in range(0, share * size, STATES_BETWEEN_CLOCK_CHECKS):
                if search.outcome == SEARCHING:
                    yield search, min(share * size - done, STATES_BETWEEN_CLOCK_CHECKS)
        if provers[0][0].outcome != SEARCHING:
            return
        size = min(size * 5 // 4, LONGEST_TRY)
