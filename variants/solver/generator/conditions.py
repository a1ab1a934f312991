"""What depends on more than the two cards of a move, compiled. See `rules/conditions.py`."""

from variants.cards import KING
from variants.position import CROSSING, MERCI
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator import records as r
from variants.solver.generator.piles import as_int, cards_in, is_started_rightly, rank_at, size_of

EVERY_FACE, ONE_RANK = -1, 0b1111
NOTHING_OWED, BASE_OWED, SPACE_OWED, CHOICE_OWED = range(4)


@compiled
def narrowed_to(rulebook: Record, state: Record, pile: int) -> int:
    """Of the faces that a pile's top card or its emptiness calls for, it takes only these."""
    rule, homes = rulebook.pile[pile], rulebook.first_home
    if not size_of(state, pile):
        if rulebook.base_is_open and cards_in(state, homes, rulebook.homes):
            return ONE_RANK << 4 * rank_at(state, as_int(state.start[homes]))
    elif rule.builds_on == r.ON_RIGHT_START:
        return EVERY_FACE * is_started_rightly(rulebook, state, pile)
    elif rule.builds_on == r.IN_ONE_DIRECTION:
        for home in range(homes, homes + rulebook.homes):
            if size_of(state, home) > 1:
                first, top = as_int(state.start[home]), as_int(state.start[pile + 1]) - 1
                step = rank_at(state, first + 1) - rank_at(state, first)
                return ONE_RANK << 4 * ((rank_at(state, top) + step + KING) % KING)
    elif rule.above != r.NONE:
        faces = 0
        for at in range(as_int(state.start[rule.above]), as_int(state.start[rule.above + 1])):
            faces |= ONE_RANK << 4 * rank_at(state, at)
        return faces
    return EVERY_FACE


@compiled
def comes_first(rulebook: Record, state: Record) -> int:
    if rulebook.opens_from_reserve and not cards_in(state, rulebook.first_home, rulebook.homes):
        return BASE_OWED
    must_fill = rulebook.pile[0].spaces_from == r.RESERVES_AT_ONCE
    must_choose = rulebook.refills_by_choice and cards_in(state, rulebook.stock, as_int(2)) > 0
    if must_choose or (must_fill and cards_in(state, rulebook.first_reserve, rulebook.reserves)):
        for column in range(rulebook.columns):
            if not size_of(state, column):
                return CHOICE_OWED if must_choose else SPACE_OWED
    return NOTHING_OWED


@compiled
def meets_conditions(rulebook: Record, state: Record, source: int, target: int, count: int) -> bool:
    rule, lift, size = rulebook.pile[target], rulebook.pile[source].lift, size_of(state, source)
    to_column, is_empty = target < rulebook.columns, size_of(state, target) == 0
    owed = comes_first(rulebook, state)
    is_from_reserve = rulebook.first_reserve <= source < rulebook.first_home
    is_barred = owed != NOTHING_OWED and not (
        (source == rulebook.waste if owed == CHOICE_OWED else is_from_reserve)
        and (target >= rulebook.first_home if owed == BASE_OWED else to_column & is_empty)
    )
    is_barred |= (lift == r.LIFTS_WHOLE_PILE) & to_column & (count != size)
    is_barred |= (lift == r.LIFTS_LAST_CARD) & (size > 1)
    if rule.needs_empty_stock:
        is_barred |= size_of(state, rulebook.stock) > 0
    is_from_home = (source >= rulebook.first_home) & (source < rulebook.first_home + rulebook.homes)
    is_barred |= rule.rests_after_crossing & is_from_home & (state.used & CROSSING != 0)
    if is_empty:
        is_barred |= rule.space_takes_one & (count > 1)
        is_barred |= (rule.spaces_from == r.FROM_WASTE) & (source != rulebook.waste)
        is_barred |= (rule.spaces_from == r.FROM_COLUMNS) & (source >= rulebook.columns)
        if rule.spaces_from == r.RESERVES_FIRST and source == rulebook.waste:
            is_barred |= cards_in(state, rulebook.first_reserve, rulebook.reserves) > 0
    return not is_barred


@inlined
def merci_is_due(rulebook: Record, state: Record) -> bool:
    will_redeal = (rulebook.stock_kind >= r.REDEAL_FANS) & (state.redeals < rulebook.redeals)
    return not (state.used & MERCI or will_redeal or comes_first(rulebook, state))
