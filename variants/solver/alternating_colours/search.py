"""Depth-first search. A position's key says all of it, so no two are ever confused."""

import numpy as np

from variants.solver.alternating_colours.deadlocks import is_deadlocked
from variants.solver.alternating_colours.moving import list_moves, make_move
from variants.solver.alternating_colours.records import ANYTHING, DEEPEST, NODE, PROGRESS
from variants.solver.compiling import Array, Record, compiled, inlined, new
from variants.solver.general.appraising import mixed
from variants.solver.general.outcomes import CRAMPED, EXHAUSTED, FULL, SEARCHING, WON
from variants.solver.generator.piles import as_int

FIRST_SLOTS, MOST_SLOTS = 1 << 11, 1 << 22


class Search:
    def __init__(self, deal: Record, start: Record, fates: Array, **switches: int) -> None:
        self.deal, self.fates, self.progress = deal, fates, new(PROGRESS)
        for name, value in switches.items():
            self.progress[name] = value
        self.path, self.seen = np.empty(DEEPEST, NODE), np.zeros((FIRST_SLOTS, 2), "i8")
        self.path[0], self.outcome, self.most_slots = start, SEARCHING, MOST_SLOTS

    def advance(self, states: int) -> int:
        """Examines up to so many more positions, and returns how many."""
        before = int(self.progress["examined"])
        until = before + states
        while True:
            outcome = advance(self.deal, self.fates, self.progress, self.path, self.seen, until)
            if outcome != CRAMPED or len(self.seen) == self.most_slots:
                break
            slots = min(4 * len(self.seen), self.most_slots)
            smaller, self.seen = self.seen, np.zeros((slots, 2), "i8")
            move_keys(smaller, self.seen)
        self.outcome = FULL if outcome == CRAMPED else outcome
        return int(self.progress["examined"]) - before

    @property
    def proves_a_loss(self) -> bool:
        is_rash = self.progress["never_takes_back"] or self.progress["always_sends_home"]
        return self.outcome == EXHAUSTED and not is_rash

    @property
    def line(self) -> list[int]:
        path = self.path[: self.progress["depth"]]
        return list(path["moves"][np.arange(len(path)), path["untried"]].tolist())


@inlined
def slot_for(seen: Array, key: int) -> int:
    """Each entry is a key, and the purposes with which that position has been searched."""
    slot = mixed(key) & len(seen) - 1
    while seen[slot, 1] and seen[slot, 0] != key:
        slot = (slot + 1) & len(seen) - 1
    return slot


@compiled
def move_keys(smaller: Array, seen: Array) -> None:
    for old in range(len(smaller)):
        if smaller[old, 1]:
            slot = slot_for(seen, smaller[old, 0])
            seen[slot, 0], seen[slot, 1] = smaller[old, 0], smaller[old, 1]


@inlined
def is_new(deal: Record, progress: Record, node: Record, seen: Array) -> bool:
    if node.purpose != ANYTHING and deal.in_any_order:
        return True  # only a short chain of moves can follow, which is not worth remembering
    key = node.counts * max(deal.passes, 1) + node.redeals
    key = (key << 24 | node.talon_left) << 5 | node.turned
    for suit in range(4):
        key = key << 4 | node.height[suit]
    slot = slot_for(seen, key)
    if seen[slot, 1] & (1 << ANYTHING | 1 << node.purpose):
        return False
    progress.stored += not seen[slot, 1]
    seen[slot, 0], seen[slot, 1] = key, seen[slot, 1] | 1 << node.purpose
    return True


@inlined
def stir(progress: Record, node: Record) -> None:
    progress.noise = mixed(progress.noise + 1) | 1
    if node.untried > 1 and progress.noise & 6 == 0:
        other, best = (progress.noise >> 8 & 0xFFFF) % node.untried, node.untried - 1
        node.moves[other], node.moves[best] = node.moves[best], node.moves[other]


@compiled
def advance(
    deal: Record, fates: Array, progress: Record, path: Array, seen: Array, until: int
) -> int:
    if not progress.examined and not is_deadlocked(deal, fates, path[0].counts):
        list_moves(deal, progress, path[0])
    while progress.depth >= 0:
        node = path[progress.depth]
        if not node.untried:
            progress.depth -= 1
            continue
        if progress.examined >= until:
            return SEARCHING
        if progress.depth + 1 == len(path):
            return FULL
        if 4 * progress.stored > 3 * len(seen):
            return CRAMPED
        node.untried -= 1
        path[progress.depth + 1] = node
        child = path[progress.depth + 1]
        make_move(deal, child, as_int(node.moves[node.untried]), progress.waits_for_a_use)
        progress.examined += 1
        if not is_deadlocked(deal, fates, child.counts) and is_new(deal, progress, child, seen):
            progress.depth += 1
            if not child.face_up | child.in_talon:
                return WON
            list_moves(deal, progress, child)
            if progress.noise:
                stir(progress, child)
    return EXHAUSTED
