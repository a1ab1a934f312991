"""Best-first search. It drops only duplicates and proven losses, so exhausting it proves a loss."""

from typing import NamedTuple

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, new
from variants.solver.open_games import moving, outlines
from variants.solver.open_games import records as r
from variants.solver.open_games.scoring import score_column, score_of

SEARCHING, WON, EXHAUSTED, FULL = range(4)

BUCKETS, SCORE_ZERO = 2048, 256
MOST_MOVES = 256  # from one state
LONGEST_LINE = 8192
HIGH_HALF = np.uint64(0xFFFFFFFF00000000)


class Search(NamedTuple):
    rulebook: Record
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


def new_search(rulebook: Record, root: Record, start: Record, weights: Record, size: int) -> Search:
    slots = 1 << (size * 3 // 2 + MOST_MOVES).bit_length()
    search = Search(
        rulebook,
        root,
        weights,
        progress=new(r.PROGRESS),
        states=np.empty(size + MOST_MOVES + 2, r.STATE),
        seen=np.zeros(slots, "u8"),
        groups=np.zeros(slots, r.GROUP),
        buckets=np.zeros((r.QUEUES if weights["queues"] else 1, BUCKETS), "i4"),
        moves=np.empty(MOST_MOVES, r.MOVE),
        path=np.empty(2 * r.CARDS + 3, r.OUTLINE),
        stack=np.empty(r.CARDS, "u1"),
    )
    search.states[0] = start  # index 0 also means "none", so the search proper starts at 1
    search.progress["most_effort"] = LONGEST_LINE - r.CARDS
    return search


@inlined
def find_slot(search: Search, state: Record) -> int:
    """Where the state is in the hash table, or the empty slot where it would go.

    Equal keys are checked card by card, so a collision loses nothing.
    """
    mask = len(search.seen) - 1
    slot = np.int64(state.key) & mask
    while search.seen[slot]:
        index = search.seen[slot] ^ (state.key & HIGH_HALF)
        if not index & HIGH_HALF:
            other, differences = search.states[index], np.uint8(0)
            for card in range(r.CARDS):
                differences |= other.under[card] ^ state.under[card]
            if not differences:
                break
        slot = (slot + 1) & mask
    return int(slot)


@inlined
def is_new(search: Search, index: int) -> bool:
    """And if it is, remembers it."""
    slot = find_slot(search, search.states[index])
    if search.seen[slot]:
        return False
    search.seen[slot] = search.states[index].key & HIGH_HALF | np.uint64(index)
    return True


@inlined
def room_left(search: Search) -> int:
    return int(len(search.states) - MOST_MOVES - 2 - search.progress.examined)


@compiled
def judge_outline(search: Search, state: Record, budget: int) -> None:
    outlines.trace_outline(state, search.path[0])
    budget = min(budget, room_left(search))
    fate, tried = outlines.judge(search.rulebook, search.root, search.path, search.groups, budget)
    search.groups[state.group].fate = fate
    search.progress.examined += tried


@inlined
def appraise(search: Search, state: Record, moved: int) -> int:
    """Brings the columns' figures up to date, and returns how many cards are still in place.

    `moved` is the one card whose move is all that has changed since the parent, or else r.HOME.
    """
    rulebook, root, unmoved = search.rulebook, search.root, 0
    for column in range(rulebook.columns):
        if moved == r.HOME or column == state.source or column == state.target:
            score_column(rulebook, search.weights, state, column, search.stack)
        if moved == r.HOME or column == root.column_of[moved]:
            state.kept[column] = outlines.count_kept(root, state, column)
        unmoved += state.kept[column]
    state.group = outlines.find_group(rulebook, root, state, search.groups)
    return unmoved


@inlined
def consider(search: Search, index: int, moved: int) -> None:
    """Queues the state at the end of the store, unless it is old or lost."""
    rulebook, progress, state = search.rulebook, search.progress, search.states[index]
    if moving.send_safe_cards(rulebook, state):
        moved = r.HOME
    if moved == r.HOME and moving.is_won(state):
        progress.winner = index
    if progress.winner or not is_new(search, index):
        return
    progress.stored += 1
    progress.examined += 1
    unmoved = appraise(search, state, moved)
    group = search.groups[state.group]
    group.visits += 1
    if index == 1 and search.weights.judging:
        judge_outline(search, state, len(search.states) // 8)
    if group.fate == r.HOPELESS:
        return
    # Penalising an outline for each visit steers the search away from idle shuffling.
    novelty = search.weights.novelty * group.visits >> 4
    score = score_of(rulebook, search.weights, state, unmoved) + novelty
    enqueue(search, index, queue_for(search.weights, state, unmoved), score)


@compiled
def queue_for(weights: Record, state: Record, unmoved: int) -> int:
    """Queues take turns. With one for each stage of the game, an early mistake is soon left."""
    if weights.queues == r.BY_EFFORT:
        return int(min(state.effort, r.QUEUES - 1))
    if weights.queues == r.BY_PROGRESS:
        home = state.height[0] + state.height[1] + state.height[2] + state.height[3]
        return int(home + r.CARDS - unmoved)
    return 0


@inlined
def enqueue(search: Search, index: int, queue: int, score: int) -> None:
    progress, bucket = search.progress, min(max((score >> 1) + SCORE_ZERO, 0), BUCKETS - 1)
    search.states[index].next_in_queue = search.buckets[queue, bucket]
    search.buckets[queue, bucket] = index
    if not progress.waiting[queue] or bucket < progress.best_bucket[queue]:
        progress.best_bucket[queue] = bucket
    progress.waiting[queue] += 1
    progress.occupied[queue] |= 1 << (bucket >> 5)


@inlined
def is_worth_expanding(search: Search, state: Record) -> bool:
    """An outline is judged each time that its turns double, so the effort follows the search."""
    group = search.groups[state.group]
    group.turns += 1
    if search.weights.judging and group.fate == r.UNDECIDED and not group.turns & (group.turns - 1):
        judge_outline(search, state, group.turns * search.weights.judging)
    return bool(group.fate != r.HOPELESS)


@inlined
def first_bucket(search: Search, queue: int) -> int:
    progress = search.progress
    bucket: int = progress.best_bucket[queue]
    while not search.buckets[queue, bucket]:
        bucket += 1
        if not bucket & 31:  # a block of 32 has proved empty, and the next ones may be known to be
            progress.occupied[queue] &= ~(1 << ((bucket >> 5) - 1))
            while not progress.occupied[queue] >> (bucket >> 5) & 1:
                bucket += 32
    progress.best_bucket[queue] = bucket
    return bucket


@inlined
def dequeue(search: Search, queue: int) -> int:
    """The queue's most promising state, or 0 when it has none."""
    progress = search.progress
    while progress.waiting[queue]:
        bucket = first_bucket(search, queue)
        index: int = search.buckets[queue, bucket]
        search.buckets[queue, bucket] = search.states[index].next_in_queue
        progress.waiting[queue] -= 1
        if is_worth_expanding(search, search.states[index]):
            return index
    return 0


@inlined
def take_next(search: Search) -> int:
    progress = search.progress
    for _ in range(r.QUEUES):
        progress.queue = (progress.queue + 1) % r.QUEUES if search.weights.queues else 0
        if progress.waiting[progress.queue]:
            index = dequeue(search, progress.queue)
            if index:
                return index
    return 0


@inlined
def add_child(search: Search, parent: int, move: Record, wanted: int) -> None:
    index = search.progress.stored + 1
    search.states[index] = search.states[parent]
    child = search.states[index]
    child.parent = parent
    child.source, child.target, child.count = move.source, move.target, move.count
    child.effort += move.target != r.FOUNDATIONS
    if search.weights.idle and move.source < r.FIRST_CELL:
        rulebook, root = search.rulebook, search.root
        child.idle += outlines.is_idle_move(rulebook, root, child, move.source, wanted)
    if child.effort > search.progress.most_effort:
        search.progress.was_cut = True
        return
    card = moving.make_move(search.rulebook, child, move.source, move.target, move.count)
    consider(search, index, r.HOME if move.target == r.FOUNDATIONS else card)


@compiled
def advance(search: Search, states: int) -> int:
    """Examines about so many more states, and says how the search then stands."""
    progress = search.progress
    until = progress.examined + states
    if not progress.examined:
        search.states[1] = search.states[0]
        consider(search, 1, r.HOME)
    while not progress.winner:
        if room_left(search) <= 0:
            return FULL
        if progress.examined >= until:
            return SEARCHING
        parent = take_next(search)
        if not parent:
            return FULL if progress.was_cut else EXHAUSTED
        wanted = 0
        if search.weights.idle:
            outlines.trace_outline(search.states[parent], search.path[0])
            wanted = outlines.wanted_cards(search.rulebook, search.root, search.path[0])
        state = search.states[parent]
        # A reserve's card is in nobody's way, so it can stay there until another is to go on it.
        is_lent = search.rulebook.lends_reserves and search.rulebook.has_reserves
        is_lent &= state.target < r.FIRST_CELL <= state.source
        for move in range(moving.list_moves(search.rulebook, state, search.moves)):
            if not (progress.winner or (is_lent and search.moves[move].target != state.target)):
                add_child(search, parent, search.moves[move], wanted)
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
        source, target, count = moving.safe_source(search.rulebook, state), r.FOUNDATIONS, 1
        if source < 0:
            first = states[first].next_in_queue
            if not first:
                return length
            source, target, count = states[first].source, states[first].target, states[first].count
        line[length].source, line[length].target, line[length].count = source, target, count
        moving.make_move(search.rulebook, state, source, target, count)
        length += 1
