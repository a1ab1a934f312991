"""Where every card of the stock is within reach, plays first what takes the fewest turns of it."""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, new
from variants.solver.general.appraising import appraise
from variants.solver.general.choices import list_reachable
from variants.solver.general.records import CHILD, SPARE, WORK
from variants.solver.general.shortening import like
from variants.solver.generator.making import make_move
from variants.solver.generator.records import STATE

LOOK_AHEAD = 30  # moves


def reordered(rulebook: Record, plan: Record, start: Record, line: Array) -> Array:
    draft, states = line.copy(), np.empty(2, STATE)
    states[0] = start
    turns = np.empty(LOOK_AHEAD, "i8")
    return draft if reorder(rulebook, plan, new(WORK), draft, states, turns) else line


@compiled
def play_like(rulebook: Record, plan: Record, work: Record, state: Record, move: Record) -> int:
    """Returns its index in `work.moves`, or -1 if no such move can be made."""
    found = like(rulebook, work, list_reachable(rulebook, plan, work, state), move)
    if found >= 0:
        make_move(rulebook, state, work.moves[found], work.states[SPARE])
    return found


@compiled
def can_come_first(
    rulebook: Record, plan: Record, work: Record, line: Array, states: Array, first: int, later: int
) -> bool:
    """Whether the moves from `first` to `later` end the same with the last one made first."""
    work.states[CHILD] = states[1] = states[0]
    usual, changed = work.states[CHILD], states[1]
    for index in range(first, later + 1):
        earlier = line[later if index == first else index - 1]
        if play_like(rulebook, plan, work, changed, earlier) < 0:
            return False
        if play_like(rulebook, plan, work, usual, line[index]) < 0:
            return False
    appraise(rulebook, plan, usual)
    appraise(rulebook, plan, changed)
    return bool(usual.key == changed.key)


@compiled
def reorder(
    rulebook: Record, plan: Record, work: Record, line: Array, states: Array, turns: Array
) -> bool:
    for first in range(len(line)):
        ahead = min(LOOK_AHEAD, len(line) - first)
        found = list_reachable(rulebook, plan, work, states[0])
        for n in range(ahead):
            move = like(rulebook, work, found, line[first + n])
            turns[n] = work.moves[move].turns if move >= 0 else rulebook.size
        while True:
            nearest = 0
            for n in range(ahead):
                nearest = n if turns[n] < turns[nearest] else nearest
            later = first + nearest
            if not nearest or can_come_first(rulebook, plan, work, line, states, first, later):
                break
            turns[nearest] = rulebook.size
        made = play_like(rulebook, plan, work, states[0], line[later])
        if made < 0:
            return False
        for index in range(later, first, -1):
            line[index] = line[index - 1]
        line[first] = work.moves[made]
    return True
