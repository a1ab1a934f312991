"""A slow search that asks the referee about every move, for a variant with a rule of its own."""

import heapq
import math
import time
from itertools import count

from variants.moves import Move
from variants.position import Position
from variants.rules.safe_cards import forced_move
from variants.rules.variant import Variant
from variants.solver.answers import Answer, Verdict

USUAL_BUDGET, MOST_STATES = 20_000, 200_000
CARD_COST = 8  # in moves, so that the search prefers progress but does not wander


def decide(
    variant: Variant, position: Position, *, seconds: float | None, states: int | None
) -> Answer:
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    if states is None:
        states = USUAL_BUDGET if seconds is None else MOST_STATES
    came_by: dict[Position, tuple[Position, Move] | None] = {position: None}
    waiting, arrivals, is_complete = [(0, 0, 0, position)], count(1), True
    while waiting:
        *_, depth, here = heapq.heappop(waiting)
        if variant.is_won(here):
            return Answer.won(variant, position, _line_to(here, came_by), len(came_by))
        if len(came_by) >= min(states, MOST_STATES) or time.thread_time() >= deadline:
            return Answer(Verdict.UNKNOWN, states=len(came_by))
        forced = forced_move(variant, here)
        is_complete &= not forced
        for move in [forced] if forced else variant.legal_moves(here):
            if (after := variant.play(here, move)) not in came_by:
                came_by[after] = here, move
                cost = CARD_COST * variant.cards_left(after) + depth
                heapq.heappush(waiting, (cost, -next(arrivals), depth + 1, after))
    return Answer(Verdict.UNWINNABLE if is_complete else Verdict.UNKNOWN, states=len(came_by))


def warm_up(variant: Variant) -> None:
    """There is nothing to compile."""


def _line_to(
    position: Position, came_by: dict[Position, tuple[Position, Move] | None]
) -> list[Move]:
    line = []
    while step := came_by[position]:
        position, move = step
        line.append(move)
    return line[::-1]
