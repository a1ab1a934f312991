"""Making a move, compiled."""

from variants.position import CROSSING, MERCI
from variants.solver.compiling import Record, inlined
from variants.solver.generator.dealing import close_up, deal, draw
from variants.solver.generator.piles import as_int, shift, size_of, to_the_top
from variants.solver.generator.records import DEAL, DRAW, FACE, NONE

EVERY_PILE = -1


@inlined
def lift_off(state: Record, source: int, target: int, count: int) -> int:
    shift(state, source, target, count)
    if size_of(state, source):
        state.cards[as_int(state.start[source + 1]) - 1] &= FACE
    return 1 << source | 1 << target


@inlined
def make_move(rulebook: Record, state: Record, move: Record, spare: Record) -> int:
    """Returns the piles that it changed: all of them, if it changed anything else."""
    source, target, changed = as_int(move.source), as_int(move.target), 0
    for _ in range(move.turns):
        draw(rulebook, state)
        changed = 1 << rulebook.stock
    if source == DEAL:
        redeals = state.redeals
        deal(rulebook, state, spare)
        only_turned = rulebook.stock_kind == DRAW and state.redeals == redeals
        only_turned &= not rulebook.refills_by_choice
        return int(1 << rulebook.stock | 1 << rulebook.waste) if only_turned else EVERY_PILE
    if source == target:
        end = as_int(state.start[source + 1])
        to_the_top(state, end - as_int(move.count), end)
        state.used |= MERCI
        return EVERY_PILE
    if rulebook.pile[target].rests_after_crossing:
        is_from_home = rulebook.first_home <= source < rulebook.first_home + rulebook.homes
        state.used, changed = state.used & MERCI | CROSSING * is_from_home, EVERY_PILE
    if rulebook.pile[target].closes_up:
        shift(state, target, rulebook.first_home, as_int(1))
        shift(state, source, target, as_int(1))
        close_up(rulebook, state)
        return EVERY_PILE
    changed |= lift_off(state, source, target, as_int(move.count))
    if move.partner != NONE:
        return changed | lift_off(state, as_int(move.partner), target, as_int(1))
    reserve = as_int(rulebook.pile[source].refilled_from)
    if reserve != NONE and not size_of(state, source):
        for fallback in rulebook.pile[source].refilled_next:
            if fallback != NONE and not size_of(state, reserve):
                reserve = as_int(fallback)
        if size_of(state, reserve):
            changed |= lift_off(state, reserve, source, as_int(1))
    return changed
