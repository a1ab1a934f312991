"""First a search that discards whatever it can, which seldom misses a win. Then one that proves."""

import math
import time
from contextlib import suppress

from variants.dealing import ONE_DECK
from variants.position import FOUNDATION, Position
from variants.rules.variant import Variant
from variants.solver.answers import Answer, Verdict
from variants.solver.discards.search import Search
from variants.solver.general import strategy as general
from variants.solver.general.keys import larger
from variants.solver.general.outcomes import EXHAUSTED, SEARCHING, WON
from variants.solver.generator.tables import encode, face_mask, rulebook_for

STATES_BETWEEN_CLOCK_CHECKS = 4000


def decide(
    variant: Variant, position: Position, *, seconds: float | None, states: int | None
) -> Answer:
    if variant.is_won(position):
        return Answer(Verdict.WINNABLE)
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    budget = (general.USUAL_BUDGET if seconds is None else math.inf) if states is None else states
    examined, outcome = 0, SEARCHING
    with suppress(MemoryError):
        for is_rash in (True, False):
            search, earlier, outcome = new_search(variant, position, is_rash), examined, SEARCHING
            while outcome == SEARCHING and examined < budget and time.thread_time() < deadline:
                outcome = search.advance(int(min(STATES_BETWEEN_CLOCK_CHECKS, budget - examined)))
                examined = earlier + int(search.progress["examined"])
            if outcome == WON:
                return general.won_by(variant, position, search.line, examined)
            if outcome == EXHAUSTED and not is_rash:
                return Answer(Verdict.UNWINNABLE, states=examined)
    return Answer(Verdict.UNKNOWN, states=examined)


def new_search(variant: Variant, position: Position, is_rash: bool) -> Search:
    """A card may be worth keeping, to discard a lower one later. One that outranks none is not."""
    outranked = variant.description.rule_of(FOUNDATION).followers
    faces = {card[:2] for card in ONE_DECK}
    last_cards = faces.difference(*(outranked[card[:2]] for card in variant.pack))
    at_once = [face for face in faces if is_rash or not outranked[face]]
    tables = rulebook_for(variant, position.base), encode(variant, position)
    return Search(*tables, face_mask(last_cards), face_mask(at_once))


def warm_up(variant: Variant) -> None:
    general.warm_up_shortening(variant)
    search = new_search(variant, variant.deal(1), is_rash=True)
    search.advance(1)
    larger(search.lost)
