"""Best-first search. While it drops only duplicates and proven losses, exhausting it proves a loss.

Only the positions that wait to be expanded are kept whole. The rest leave a key and a step.
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, new, record
from variants.solver.general import queues as q
from variants.solver.general.appraising import make_child, mixed
from variants.solver.general.choices import is_hopeless, list_choices
from variants.solver.general.deadlocks import is_deadlocked
from variants.solver.general.keys import is_new, larger
from variants.solver.general.outcomes import CRAMPED, EXHAUSTED, FULL, SEARCHING, WON
from variants.solver.general.records import CHILD, EVERY_CARD, FITS, NO_COSTS, STEP, WORK
from variants.solver.generator.piles import as_int, cards_left
from variants.solver.generator.records import DEAL, FACE, FACE_DOWN, STATE
from variants.solver.limits import MOST_MOVES

MOST_STORED, MOST_WAITING, FIRST_SLOTS = 3_000_000, 200_000, 1 << 14
OUTLINES = 1 << 17

PROGRESS = record(
    ("examined", "i8"),
    ("stored", "i8"),  # in the trail, whose place 0 is the start
    ("winner", "i8"),
    ("queues", q.QUEUES),
    ("visits", "u2", OUTLINES),
)


class Exhaustive:
    def __init__(self, rulebook: Record, plan: Record, start: Record) -> None:
        self.rulebook, self.plan = rulebook, plan
        self.work, self.progress = new(WORK), new(PROGRESS)
        # Memory that is never touched is never really allocated.
        self.pool, self.links = np.empty(MOST_WAITING, STATE), np.empty(MOST_WAITING, "i4")
        self.trail, self.seen = np.empty(MOST_STORED, STEP), np.zeros(FIRST_SLOTS, "i8")
        self.buckets = q.new_buckets(by_stage=plan["stage_turns"] > 0)
        self.pool[0] = start

    def advance(self, states: int) -> int:
        """Examines about so many more positions, and says how the search then stands."""
        until = self.progress["examined"] + states
        while True:
            lists = self.pool, self.links, self.buckets, self.trail, self.seen
            outcome = advance(self.rulebook, self.plan, self.work, self.progress, *lists, until)
            if outcome != CRAMPED:
                return FULL if outcome == EXHAUSTED and self.work["left_moves_out"] else outcome
            self.seen = larger(self.seen)


@inlined
def outline(rulebook: Record, plan: Record, state: Record) -> tuple[int, int]:
    """A key for the cards that lie on one that would not take them, and how many those are.

    Moves that only shift built cards about leave it the same.
    """
    key = count = 0
    for pile in range(rulebook.piles):
        bottom, end = as_int(state.start[pile]), as_int(state.start[pile + 1])
        if plan.matters[pile] != EVERY_CARD or plan.costs_of[pile] == NO_COSTS:
            key = key * 31 + end - bottom
            continue
        worst_fit = FITS if pile < rulebook.columns else -1
        for at in range(bottom + 1, end):
            card, under = state.cards[at], state.cards[at - 1]
            is_loose = (plan.link[card & FACE, under & FACE] > worst_fit) | (under >= FACE_DOWN)
            key += (plan.card_salt[card] ^ plan.card_salt[under] >> 7) * is_loose
            count += is_loose
    return mixed(mixed(key + state.redeals)), count


@inlined
def priority(rulebook: Record, plan: Record, progress: Record, state: Record) -> tuple[int, int]:
    """A stage and a cost. Each visit to an outline makes it dearer, which stops idle shuffling."""
    stage, cost = as_int(0), as_int(state.cost)
    if plan.stage_turns or plan.novelty:
        key, loose = outline(rulebook, plan, state)
        visits = progress.visits[key & OUTLINES - 1]
        progress.visits[key & OUTLINES - 1] += visits < 0xFFFF
        cost += plan.novelty * visits >> 4
        stage = q.stage_of(rulebook, state, loose) if plan.stage_turns else stage
    return stage, cost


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
    child, queues = work.states[CHILD], progress.queues
    if not queues.used:
        is_new(seen, pool[0].key)
        pool[q.enqueue(queues, links, buckets, as_int(0), as_int(pool[0].cost))] = pool[0]
    while queues.waiting:
        if progress.examined >= until:
            return SEARCHING
        if len(trail) - progress.stored <= MOST_MOVES:
            return FULL
        if 4 * (progress.stored + MOST_MOVES) > 3 * len(seen):
            return CRAMPED
        if len(pool) - queues.waiting - 2 <= MOST_MOVES:
            q.drop_the_worse_half(queues, links, buckets)
            work.left_moves_out = True
        place = q.dequeue(queues, links, buckets, plan.stage_turns)
        parent, found = pool[place], 0
        if not (plan.finds_deadlocks and is_deadlocked(rulebook, plan, work.freed, parent)):
            found = list_choices(rulebook, plan, work, parent, as_int(0))
        # Any move but the waste's was tried before the turn. A forced move comes alone.
        has_turned = plan.turns_to_play and parent.trail and trail[parent.trail].move.source == DEAL
        for move in work.moves[:found]:
            if has_turned and found > 1 and move.source != DEAL and move.source != rulebook.waste:
                continue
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
                stage, cost = priority(rulebook, plan, progress, child)
                pool[q.enqueue(queues, links, buckets, stage, cost)] = child
        q.vacate(queues, links, place)
    return EXHAUSTED
