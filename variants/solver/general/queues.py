"""The positions that wait to be expanded, cheapest first.

They may wait in a queue for each stage of the game. Then the queues take turns, so positions
compete only with others as far on, and an early mistake is soon left. Place 0 means "none".
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.generator.piles import as_int, cards_left, size_of
from variants.solver.generator.records import NONE
from variants.solver.limits import MOST_CARDS

LAST_STAGES = MOST_CARDS  # those after the stock has run out
STAGES = LAST_STAGES + MOST_CARDS + 1

QUEUE = record(
    ("waiting", "i8"),
    ("cheapest", "i8"),  # the cost of its first bucket
    ("best", "i8"),  # no bucket before this holds a position
)
QUEUES = record(
    ("of_stage", QUEUE, STAGES),
    ("waiting", "i8"),
    ("used", "i8"),  # places in the pool
    ("vacant", "i8"),  # the head of a list of those that are free again
    ("stage", "i8"),  # whose turn it is
    ("turns", "i8"),  # and how many more it has
)


def new_buckets(*, by_stage: bool) -> Array:
    """For each queue and cost, the head of a list of places."""
    return np.zeros((STAGES, 1 << 12) if by_stage else (1, 1 << 15), "i4")


@inlined
def stage_of(rulebook: Record, state: Record, loose: int) -> int:
    """How far a position is from the end: by the stock while it lasts, and then by the cards."""
    in_stock = size_of(state, rulebook.stock) if rulebook.stock != NONE else 0
    redeals = rulebook.redeals - state.redeals
    if redeals < 0 or not (in_stock or redeals):
        return as_int(min((loose + cards_left(rulebook, state)) // 2, LAST_STAGES - 1))
    return as_int(LAST_STAGES + (redeals * MOST_CARDS + in_stock) // (rulebook.redeals + 1))


@inlined
def enqueue(queues: Record, links: Array, buckets: Array, stage: int, cost: int) -> int:
    """Returns the place in the pool at which to put the position."""
    place = as_int(queues.vacant)
    if place:
        queues.vacant = links[place]
    else:
        place = queues.used = queues.used + 1
    queue, width = queues.of_stage[stage], buckets.shape[1]
    if not queue.waiting:
        queue.cheapest, queue.best = cost - width // 2, width
    bucket = min(max(cost - queue.cheapest, 0), width - 1)
    links[place], buckets[stage, bucket] = buckets[stage, bucket], place
    queue.best, queue.waiting = min(queue.best, bucket), queue.waiting + 1
    queues.waiting += 1
    return place


@inlined
def dequeue(queues: Record, links: Array, buckets: Array, turns: int) -> int:
    """A stage of the stock has so many `turns` running. The place is in use until it is vacated."""
    while queues.turns <= 0 or not queues.of_stage[queues.stage].waiting:
        queues.stage = (queues.stage if queues.stage else len(buckets)) - 1
        queues.turns = turns if queues.stage >= LAST_STAGES else 1
    queue = queues.of_stage[queues.stage]
    while not buckets[queues.stage, queue.best]:
        queue.best += 1
    place = as_int(buckets[queues.stage, queue.best])
    buckets[queues.stage, queue.best] = links[place]
    queue.waiting, queues.turns = queue.waiting - 1, queues.turns - 1
    return place


@inlined
def vacate(queues: Record, links: Array, place: int) -> None:
    links[place], queues.vacant = queues.vacant, place
    queues.waiting -= 1


@compiled
def drop_the_worse_half(queues: Record, links: Array, buckets: Array) -> None:
    for stage in range(len(buckets)):
        queue, bucket = queues.of_stage[stage], buckets.shape[1] - 1
        kept = (queue.waiting + 1) // 2
        while queue.waiting > kept:
            place = as_int(buckets[stage, bucket])
            if place:
                buckets[stage, bucket], queue.waiting = links[place], queue.waiting - 1
                vacate(queues, links, place)
            else:
                bucket -= 1
