"""Takes the dithering out of a winning line.

A move is known here by its card and its target, not its source. So dropping one also straightens a
detour, and a move that only undid it becomes impossible and drops out too.
"""

import numpy as np

from variants.cards import KING
from variants.solver.compiling import Array, Record, compiled, inlined, new
from variants.solver.general.choices import list_reachable
from variants.solver.general.records import CHILD, SPARE, WORK
from variants.solver.generator.making import make_move
from variants.solver.generator.piles import cards_left
from variants.solver.generator.records import DEAL, MOVE, NONE, STATE

MOST_SKIPPED = 3  # later moves that one dropped move may take with it
MOST_WORK = 150_000  # moves replayed


def line_to(trail: Array, step: int) -> Array:
    before, path = trail["before"], []
    while step:
        path.append(step)
        step = before[step]
    return trail["move"][path[::-1]]


def shortened(rulebook: Record, plan: Record, start: Record, line: Array) -> Array:
    line, states = line.copy(), np.empty(len(line) + 1, STATE)
    states[0] = start
    return line[: shorten(rulebook, plan, new(WORK), line, np.empty(len(line), MOVE), states)]


@inlined
def like(rulebook: Record, work: Record, found: int, wanted: Record) -> int:
    """The listed move that does the same, or -1. Of twins, it prefers the one that moved before."""
    best = -1
    for index in range(found):
        move = work.moves[index]
        if move.count == KING and move.target >= rulebook.columns:  # the table makes it at once
            return index if wanted.count == KING and wanted.target >= rulebook.columns else -1
        if wanted.source == DEAL or wanted.partner != NONE:
            is_like = move.source == wanted.source and move.partner == wanted.partner
        else:
            is_like = move.source != DEAL and move.face == wanted.face and move.partner == NONE
            is_like = is_like and rulebook.pile[wanted.target].alike >> move.target & 1 != 0
        if is_like and (best < 0 or move.source == wanted.source):
            best = index
            if move.source == wanted.source:
                break
    return best


@inlined
def is_same(rulebook: Record, one: Record, other: Record) -> bool:
    differences = (one.redeals ^ other.redeals) | (one.shuffle ^ other.shuffle)
    differences |= one.used ^ other.used
    for pile in range(rulebook.piles):
        differences |= one.start[pile] ^ other.start[pile]
    for at in range(0 if differences else rulebook.size):
        differences |= one.cards[at] ^ other.cards[at]
    return not differences


@compiled
def without(
    rulebook: Record,
    plan: Record,
    work: Record,
    line: Array,
    draft: Array,
    states: Array,
    dropped: int,
) -> tuple[int, int]:
    """Writes the rest of the line to `draft`. Returns its length or -1, and the moves replayed."""
    work.states[CHILD] = states[dropped]
    state, length, skipped = work.states[CHILD], 0, 0
    for index in range(dropped + 1, len(line)):
        found = like(rulebook, work, list_reachable(rulebook, plan, work, state), line[index])
        if found >= 0:
            draft[length] = work.moves[found]
            make_move(rulebook, state, draft[length], work.states[SPARE])
            length += 1
        skipped += found < 0
        if not cards_left(rulebook, state):
            return length, index - dropped
        if is_same(rulebook, state, states[index + 1]):
            for rest in range(index + 1, len(line)):
                draft[length + rest - index - 1] = line[rest]
            return length + len(line) - index - 1, index - dropped
        if skipped > MOST_SKIPPED:
            return -1, index - dropped
    return -1, len(line) - dropped


@compiled
def shorten(
    rulebook: Record, plan: Record, work: Record, line: Array, draft: Array, states: Array
) -> int:
    length, before, replayed = len(line), len(line) + 1, 0
    while length < before and replayed < MOST_WORK:
        before, dropped, known = length, length, 0
        while dropped and replayed < MOST_WORK:
            for index in range(known, length):
                states[index + 1] = states[index]
                make_move(rulebook, states[index + 1], line[index], work.states[SPARE])
            dropped, known = dropped - 1, length
            home = line[dropped].target - rulebook.first_home
            if 0 <= home < rulebook.homes and not rulebook.has_pairs:
                continue
            rest, effort = without(rulebook, plan, work, line[:length], draft, states, dropped)
            replayed += effort
            if rest >= 0:
                for index in range(rest):
                    line[dropped + index] = draft[index]
                length, known = dropped + rest, dropped
    return length
