"""Making a move, compiled."""

from variants.solver.compiling import Record, inlined
from variants.solver.generator.dealing import close_up, deal, draw
from variants.solver.generator.piles import shift, size_of, wide
from variants.solver.generator.records import DEAL, DRAW, FACE, NONE

EVERY_PILE = -1


@inlined
def lift_off(state: Record, source: int, target: int, count: int) -> int:
    shift(state, source, target, count)
    if size_of(state, source):
        state.cards[wide(state.start[source + 1]) - 1] &= FACE
    return 1 << source | 1 << target


@inlined
def make_move(game: Record, state: Record, move: Record, spare: Record) -> int:
    """Returns the piles that it changed."""
    source, target, changed = wide(move.source), wide(move.target), 0
    for _ in range(move.turns):
        draw(game, state)
        changed = 1 << game.stock
    if source == DEAL:
        redeals = state.redeals
        deal(game, state, spare)
        only_turned = game.stock_kind == DRAW and state.redeals == redeals
        return int(1 << game.stock | 1 << game.waste) if only_turned else EVERY_PILE
    if game.pile[target].closes_up:
        shift(state, target, game.first_home, wide(1))
        shift(state, source, target, wide(1))
        close_up(game, state)
        return EVERY_PILE
    changed |= lift_off(state, source, target, wide(move.count))
    if move.partner != NONE:
        return changed | lift_off(state, wide(move.partner), target, wide(1))
    reserve = wide(game.pile[source].refilled_from)
    if reserve != NONE and not size_of(state, source) and size_of(state, reserve):
        changed |= lift_off(state, reserve, source, wide(1))
    return changed
