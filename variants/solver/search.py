"""Best-first search. It drops only duplicates and proven losses, so exhausting it proves a loss."""

from typing import NamedTuple

import numpy as np

from variants.solver import records as r
from variants.solver.moving import is_won, list_moves, make_move, safe_source, send_safe_cards
from variants.solver.outlines import find_group, judge, trace_outline
from variants.solver.records import (
    CARDS,
    FOUNDATIONS,
    HOPELESS,
    UNDECIDED,
    Array,
    Record,
    compiled,
)
from variants.solver.scoring import score_of

SEARCHING, WON, EXHAUSTED, FULL = range(4)

BUCKETS, SCORE_ZERO = 8192, 512
MOST_MOVES = 256  # from one state
LONGEST_LINE = 8192
# An outline is judged when its count of states reaches a power of two, starting here, with this
# many tries for each state. So the time goes to the outlines in which the search is wallowing.
FIRST_JUDGED, TRIES_PER_VISIT = 8, 4


class Search(NamedTuple):
    rules: Record
    root: Record
    weights: Record
    progress: Record
    states: Array
    seen: Array  # a hash table: a state's index, under the high half of its key
    groups: Array
    buckets: Array  # for each score, the head of a list of waiting states
    moves: Array
    path: Array
    stack: Array


def new_search(rules: Record, root: Record, start: Record, weights: Record, size: int) -> Search:
    slots = 1 << (size * 3 // 2 + MOST_MOVES).bit_length()
    search = Search(
        rules,
        root,
        weights,
        progress=r.new(r.PROGRESS),
        states=np.empty(size + MOST_MOVES + 2, r.STATE),
        seen=np.zeros(slots, "u8"),
        groups=np.zeros(slots, r.GROUP),
        buckets=np.zeros(BUCKETS, "i4"),
        moves=np.empty(MOST_MOVES, r.MOVE),
        path=np.empty(2 * CARDS + 3, r.OUTLINE),
        stack=np.empty(CARDS, "u1"),
    )
    search.states[0] = start  # index 0 also means "none", so the search proper starts at 1
    search.progress["most_effort"] = LONGEST_LINE - CARDS
    return search


@compiled
def is_new(search: Search, index: int) -> bool:
    """Remembers the state. Equal keys are checked card by card, so a collision loses nothing."""
    state, mask = search.states[index], len(search.seen) - 1
    tag = state.key >> np.uint64(32) << np.uint64(32)
    slot = np.int64(state.key) & mask
    while entry := search.seen[slot]:
        if entry ^ tag < np.uint64(1 << 32):
            other, differences = search.states[entry ^ tag], 0
            for card in range(CARDS):
                differences |= other.under[card] ^ state.under[card]
            if not differences:
                return False
        slot = (slot + 1) & mask
    search.seen[slot] = tag | np.uint64(index)
    return True


@compiled
def room_left(search: Search) -> int:
    return int(len(search.states) - MOST_MOVES - 2 - search.progress.examined)


@compiled
def judge_group(search: Search, group: Record, budget: int) -> None:
    """The group's outline must be in path[0]."""
    budget = min(budget, room_left(search))
    fate, tried = judge(search.rules, search.root, search.path, search.groups, budget)
    group.fate = fate
    search.progress.examined += tried


@compiled
def consider(search: Search, index: int) -> None:
    """Queues the state at the end of the store, unless it is old or lost."""
    rules, progress, state = search.rules, search.progress, search.states[index]
    send_safe_cards(rules, state)
    if is_won(state):
        progress.winner = index
    if progress.winner or not is_new(search, index):
        return
    progress.stored += 1
    progress.examined += 1
    unmoved = trace_outline(rules, search.root, state, search.path[0])
    group = search.groups[find_group(rules, search.root, search.path[0], search.groups)]
    group.visits += 1
    if group.fate == UNDECIDED:
        if index == 1:
            judge_group(search, group, len(search.states) // 8)
        elif group.visits >= FIRST_JUDGED and not group.visits & (group.visits - 1):
            judge_group(search, group, group.visits * TRIES_PER_VISIT)
    if group.fate == HOPELESS:
        return
    # Penalising an outline for each visit steers the search away from idle shuffling.
    novelty = search.weights.novelty * group.visits >> 4
    score = score_of(rules, search.weights, state, unmoved, search.stack) + novelty
    bucket = min(max(score + SCORE_ZERO, 0), BUCKETS - 1)
    state.next_in_queue, search.buckets[bucket] = search.buckets[bucket], index
    progress.best_bucket = min(progress.best_bucket, bucket)


@compiled
def take_best(search: Search) -> int:
    """The most promising waiting state, or 0 when there is none."""
    progress = search.progress
    while progress.best_bucket < BUCKETS:
        index: int = search.buckets[progress.best_bucket]
        if not index:
            progress.best_bucket += 1
            continue
        search.buckets[progress.best_bucket] = search.states[index].next_in_queue
        # Its outline may have been proved hopeless while it waited.
        trace_outline(search.rules, search.root, search.states[index], search.path[0])
        group = find_group(search.rules, search.root, search.path[0], search.groups)
        if search.groups[group].fate != HOPELESS:
            return index
    return 0


@compiled
def add_child(search: Search, parent: int, move: Record) -> None:
    index = search.progress.stored + 1
    search.states[index] = search.states[parent]
    child = search.states[index]
    child.parent, child.source, child.target, child.count = (
        parent,
        move.source,
        move.target,
        move.count,
    )
    child.effort += move.target != FOUNDATIONS
    if child.effort > search.progress.most_effort:
        search.progress.was_cut = True
        return
    make_move(search.rules, child, move.source, move.target, move.count)
    consider(search, index)


@compiled
def advance(search: Search, states: int) -> int:
    """Examines about so many more states, and says how the search then stands."""
    progress = search.progress
    until = progress.examined + states
    if not progress.examined:
        search.states[1] = search.states[0]
        consider(search, 1)
    while not progress.winner:
        if room_left(search) <= 0:
            return FULL
        if progress.examined >= until:
            return SEARCHING
        if not (parent := take_best(search)):
            return FULL if progress.was_cut else EXHAUSTED
        for move in range(list_moves(search.rules, search.states[parent], search.moves)):
            if not progress.winner:
                add_child(search, parent, search.moves[move])
    return WON


@compiled
def write_line(search: Search, line: Array) -> int:
    """The moves from the start to the winner, with the safe ones put back. Returns how many."""
    states, first = search.states, 0
    index = search.progress.winner
    while index:  # chain the states forwards, reusing the queue's links
        states[index].next_in_queue, first = first, index
        index = states[index].parent
    length, state = 0, states[0]
    while True:
        if (source := safe_source(search.rules, state)) >= 0:
            target, count = FOUNDATIONS, 1
        elif first := states[first].next_in_queue:
            source, target, count = states[first].source, states[first].target, states[first].count
        else:
            return length
        line[length].source, line[length].target, line[length].count = source, target, count
        make_move(search.rules, state, source, target, count)
        length += 1
