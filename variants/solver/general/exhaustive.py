"""Best-first search. It drops only duplicates and proven losses, so exhausting it proves a loss.

Only the positions that wait to be expanded are kept whole. The rest leave a key and a step.
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, new, record
from variants.solver.general.appraising import make_child
from variants.solver.general.choices import is_hopeless, list_choices
from variants.solver.general.records import CHILD, STEP, WORK
from variants.solver.generator.piles import as_int, cards_left
from variants.solver.generator.records import STATE
from variants.solver.limits import MOST_MOVES

SEARCHING, WON, EXHAUSTED, FULL, CRAMPED = range(5)

MOST_STORED, MOST_WAITING, FIRST_SLOTS = 3_000_000, 200_000, 1 << 14
BUCKETS, COST_ZERO = 1 << 15, 1 << 12

PROGRESS = record(
    ("examined", "i8"),
    ("stored", "i8"),  # in the trail
    ("used", "i8"),  # places in the pool
    ("vacant", "i8"),  # the head of a list of those that are free again
    ("waiting", "i8"),
    ("best", "i8"),  # no bucket before this holds a position
    ("winner", "i8"),
)


class Exhaustive:
    """Place 0 of the pool, the trail and each list means "none"."""

    def __init__(self, rulebook: Record, plan: Record, start: Record) -> None:
        self.rulebook, self.plan = rulebook, plan
        self.work, self.progress = new(WORK), new(PROGRESS)
        # Memory that is never touched is never really allocated.
        self.pool, self.links = np.empty(MOST_WAITING, STATE), np.empty(MOST_WAITING, "i4")
        self.trail = np.empty(MOST_STORED, STEP)
        self.buckets, self.seen = np.zeros(BUCKETS, "i4"), np.zeros(FIRST_SLOTS, "i8")
        self.pool[1], self.links[1], self.buckets[0] = start, 0, 1
        self.progress["used"] = self.progress["waiting"] = 1
        is_new(self.seen, int(start["key"]))

    def advance(self, states: int) -> int:
        """Examines about so many more positions, and says how the search then stands."""
        until = self.progress["examined"] + states
        while True:
            lists = self.pool, self.links, self.buckets, self.trail, self.seen
            outcome = advance(self.rulebook, self.plan, self.work, self.progress, *lists, until)
            if outcome != CRAMPED:
                return FULL if outcome == EXHAUSTED and self.work["left_moves_out"] else outcome
            smaller, self.seen = self.seen, np.zeros(4 * len(self.seen), "i8")
            move_keys(smaller, self.seen)


@compiled
def is_new(seen: Array, key: int) -> bool:
    """And if it is, remembers it."""
    key, mask = key | 1, len(seen) - 1
    slot = key >> 8 & mask
    while seen[slot] and seen[slot] != key:
        slot = (slot + 1) & mask
    was_new = not seen[slot]
    seen[slot] = key
    return was_new


@compiled
def move_keys(smaller: Array, seen: Array) -> None:
    for key in smaller:
        if key:
            is_new(seen, key)


@inlined
def enqueue(progress: Record, pool: Array, links: Array, buckets: Array, state: Record) -> None:
    place = progress.vacant
    if place:
        progress.vacant = links[place]
    else:
        place = progress.used = progress.used + 1
    bucket = min(max(state.cost + COST_ZERO, 0), BUCKETS - 1)
    pool[place], links[place], buckets[bucket] = state, buckets[bucket], place
    progress.best, progress.waiting = min(progress.best, bucket), progress.waiting + 1


@compiled
def advance(
    rulebook: Record,
    plan: Record,
    work: Record,
    progress: Record,
    pool: Array,
    links: Array,
    buckets: Array,
    trail: Array,
    seen: Array,
    until: int,
) -> int:
    child = work.states[CHILD]
    while progress.waiting:
        if progress.examined >= until:
            return SEARCHING
        if min(len(trail) - progress.stored, len(pool) - progress.waiting - 2) <= MOST_MOVES:
            return FULL
        if 4 * (progress.stored + MOST_MOVES) > 3 * len(seen):
            return CRAMPED
        while not buckets[progress.best]:
            progress.best += 1
        place = buckets[progress.best]
        buckets[progress.best], parent = links[place], pool[place]
        for index in range(list_choices(rulebook, plan, work, parent, as_int(0))):
            move = work.moves[index]
            make_child(rulebook, plan, work, parent, move)
            progress.examined += 1
            if not is_new(seen, child.key):
                continue
            child.trail = progress.stored = progress.stored + 1
            trail[child.trail].before, trail[child.trail].move = parent.trail, move
            if not cards_left(rulebook, child):
                progress.winner = child.trail
                return WON
            if not is_hopeless(rulebook, plan, work, child, move):
                enqueue(progress, pool, links, buckets, child)
        links[place], progress.vacant = progress.vacant, place
        progress.waiting -= 1
    return EXHAUSTED
