"""Depth-first search that remembers a lost position by only the cards that it had to look at.

Moves here depend on the top cards alone. So if everything fails after a deal without some cards
ever coming to the top, it fails whatever those are. Most positions differ only in such cards.
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, new, record
from variants.solver.general.appraising import mixed
from variants.solver.general.keys import has_key, is_new, larger
from variants.solver.general.outcomes import CRAMPED, EXHAUSTED, FULL, SEARCHING, WON
from variants.solver.generator.listing import list_moves
from variants.solver.generator.making import make_move
from variants.solver.generator.piles import cards_left, size_of, top_of
from variants.solver.generator.records import DEAL, MOVE, STATE, WANTED
from variants.solver.limits import MOST_CARDS, MOST_DISCARDING_COLUMNS, MOST_MOVES

COLUMNS = MOST_DISCARDING_COLUMNS
DEEPEST, MOST_KEYS, FIRST_SLOTS, MOST_SLOTS = 2000, 20_000, 1 << 14, 1 << 22
TABLE, UNSEEN = 200, 201  # in a key: beneath a column, and beneath the cards looked at

NODE = record(
    ("state", STATE),
    ("moves", MOVE, COLUMNS * COLUMNS // 4 + COLUMNS + 1),
    ("found", "i8"),
    ("tried", "i8"),
    ("deals", "i8"),
    ("first_key", "i8"),  # of the positions met since the last deal
)
PROGRESS = record(
    ("wants", WANTED),
    ("moves", MOVE, MOST_MOVES),
    ("spare", STATE),
    ("depth", "i8"),
    ("examined", "i8"),
    ("stored", "i8"),
    ("keys", "i8", MOST_KEYS),
    ("key_count", "i8"),
    # After each deal, the lowest place in each column that has come to the top. The table is -1.
    ("looked", "i8", (MOST_CARDS + 1, COLUMNS)),
    ("prefix", "i8", COLUMNS),
    ("place", "i8", COLUMNS),
    ("last_cards", "i8"),  # the faces that nothing discards, which are what a win leaves
    ("sent_at_once", "i8"),  # the faces that are never kept for later
)


class Search:
    def __init__(self, rulebook: Record, start: Record, last_cards: int, sent_at_once: int) -> None:
        self.rulebook, self.progress, self.path = rulebook, new(PROGRESS), np.zeros(DEEPEST, NODE)
        self.progress["last_cards"], self.progress["sent_at_once"] = last_cards, sent_at_once
        self.path["state"][0], self.lost = start, np.zeros(FIRST_SLOTS, "i8")

    def advance(self, states: int) -> int:
        until = self.progress["examined"] + states
        while True:
            outcome = advance(self.rulebook, self.progress, self.path, self.lost, until)
            if outcome != CRAMPED or len(self.lost) == MOST_SLOTS:
                return FULL if outcome == CRAMPED else outcome
            self.lost = larger(self.lost)

    @property
    def line(self) -> Array:
        path = self.path[: self.progress["depth"]]
        return path["moves"][np.arange(len(path)), path["tried"] - 1]


@inlined
def extended(key: int, state: Record, column: int, place: int) -> int:
    return mixed(key + 1 + (state.cards[state.start[column] + place] if place >= 0 else TABLE))


@inlined
def remember(rulebook: Record, progress: Record, node: Record, lost: Array) -> None:
    """Every beginning of the key is stored too, so that a look for it can soon give up."""
    key = mixed(node.deals << 8)
    for column in range(rulebook.columns):
        top, lowest = size_of(node.state, column) - 1, progress.looked[node.deals, column]
        for place in range(top, lowest - 1, -1):
            key = extended(key, node.state, column, place)
            progress.stored += is_new(lost, key)
        key = mixed(key + UNSEEN + 1)
        progress.stored += is_new(lost, key)


@inlined
def is_remembered(rulebook: Record, progress: Record, node: Record, lost: Array) -> bool:
    """If so, `progress.place` says how far down each column the position had to agree."""
    column, progress.prefix[0] = 0, mixed(node.deals << 8)
    progress.place[0] = size_of(node.state, 0)
    while column >= 0:
        place = progress.place[column] = progress.place[column] - 1
        key = extended(progress.prefix[column], node.state, column, place)
        progress.prefix[column] = key
        if place < -1 or not has_key(lost, key):
            column -= 1
        elif has_key(lost, mixed(key + UNSEEN + 1)):
            column += 1
            if column == rulebook.columns:
                return True
            progress.prefix[column] = mixed(key + UNSEEN + 1)
            progress.place[column] = size_of(node.state, column)
    return False


@inlined
def is_new_since_the_deal(rulebook: Record, progress: Record, node: Record) -> bool:
    key = 0
    for column in range(rulebook.columns):
        for place in range(-1, size_of(node.state, column)):
            key = extended(key, node.state, column, place)
    for earlier in range(node.first_key, progress.key_count):
        if progress.keys[earlier] == key:
            return False
    progress.keys[progress.key_count] = key
    progress.key_count += 1
    return True


@compiled
def open_node(rulebook: Record, progress: Record, node: Record) -> None:
    """Lists the moves, discards first, and notes the cards on which they depend."""
    state, could_be_won = node.state, True
    for column in range(rulebook.columns):
        could_be_won &= (
            not size_of(state, column) or progress.last_cards >> top_of(state, column) & 1 != 0
        )
    for column in range(rulebook.columns):
        place = max(size_of(state, column) - 1 - could_be_won, -1)
        progress.looked[node.deals, column] = min(progress.looked[node.deals, column], place)
    found = list_moves(rulebook, state, progress.wants, progress.moves)
    # With no deal to come, the card that outranks this one can do all that it could.
    at_once = progress.sent_at_once if size_of(state, rulebook.stock) else -1
    node.found = node.tried = 0
    for discards in (True, False):
        for move in progress.moves[:found]:
            if (move.target == rulebook.first_home) == discards:
                node.moves[node.found] = move
                node.found += 1
                if discards and at_once >> move.face & 1:
                    node.moves[0], node.found = move, 1
                    return


@inlined
def leave_deal(rulebook: Record, progress: Record, node: Record) -> bool:
    """Returns whether only the cards just dealt were looked at, so that nothing could have won."""
    is_fated = True
    for column in range(rulebook.columns):
        lowest = progress.looked[node.deals, column]
        is_fated &= lowest == size_of(node.state, column) - 1
        progress.looked[node.deals - 1, column] = min(
            progress.looked[node.deals - 1, column], lowest
        )
    progress.key_count = node.first_key
    return is_fated


@compiled
def advance(rulebook: Record, progress: Record, path: Array, lost: Array, until: int) -> int:
    if not progress.examined:
        open_node(rulebook, progress, path[0])
    while progress.examined < until:
        if progress.depth + 1 == len(path) or progress.key_count == MOST_KEYS:
            return FULL
        if 2 * progress.stored > len(lost):
            return CRAMPED
        node, child = path[progress.depth], path[progress.depth + 1]
        if node.tried == node.found:
            if not progress.depth:
                return EXHAUSTED
            progress.depth -= 1
            parent = path[progress.depth]
            if parent.deals != node.deals:
                remember(rulebook, progress, node, lost)
                was_whole_round = size_of(parent.state, rulebook.stock) >= rulebook.columns
                if leave_deal(rulebook, progress, node) and was_whole_round:
                    return EXHAUSTED
            continue
        move = node.moves[node.tried]
        node.tried, progress.examined = node.tried + 1, progress.examined + 1
        child.state, child.deals, child.first_key = node.state, node.deals, node.first_key
        make_move(rulebook, child.state, move, progress.spare)
        if move.source == DEAL:
            child.deals, child.first_key = node.deals + 1, progress.key_count
            is_lost = is_remembered(rulebook, progress, child, lost)
            for column in range(rulebook.columns):
                progress.looked[child.deals, column] = (
                    progress.place[column] if is_lost else MOST_CARDS
                )
            if is_lost:
                leave_deal(rulebook, progress, child)
                continue
        if is_new_since_the_deal(rulebook, progress, child):
            progress.depth += 1
            if not cards_left(rulebook, child.state):
                return WON
            open_node(rulebook, progress, child)
    return SEARCHING
