"""A position's key and cost. The cost only orders a search, so it can never make one wrong."""

from variants.solver.compiling import Record, compiled, inlined
from variants.solver.general import records as r
from variants.solver.general.bits import bit_count, lowest_bit
from variants.solver.generator.listing import wanted
from variants.solver.generator.making import EVERY_PILE, make_move
from variants.solver.generator.piles import as_int, cards_left, size_of, top_of
from variants.solver.generator.records import (
    CLOSE_UP,
    DEAL_ROUND,
    FACE,
    FACE_DOWN,
    NONE,
    REDEAL_FANS,
    ROWS_IN_ORDER,
)

MIXER = 0x2545F4914F6CDD1D
TAIL = 8  # places at the end of a line
LOW_HALF = 0xFFFFFFFF


@inlined
def mixed(number: int) -> int:
    number = (number ^ number >> 32 & LOW_HALF) * MIXER
    return number ^ number >> 32 & LOW_HALF


@inlined
def deal_will_reorder(rulebook: Record, state: Record) -> bool:
    """Whether a deal is still to come that depends on which card is in which column."""
    if rulebook.stock_kind == DEAL_ROUND:
        return size_of(state, rulebook.stock) > 0
    return bool(
        rulebook.stock_kind == CLOSE_UP
        or (rulebook.stock_kind >= REDEAL_FANS and state.redeals != rulebook.redeals)
    )


@inlined
def is_ordered(rulebook: Record, plan: Record, state: Record) -> bool:
    return plan.always_ordered or deal_will_reorder(rulebook, state)


@inlined
def walk_pile(plan: Record, state: Record, pile: int, key: int) -> tuple[int, int]:
    costs, bottom = plan.costs[plan.costs_of[pile]], as_int(state.start[pile])
    cost = breaks = burial = above = 0
    for at in range(as_int(state.start[pile + 1]) - 1, bottom - 1, -1):
        card = as_int(state.cards[at])
        face = card & FACE
        key = mixed(key + plan.card_salt[card])
        cost += costs.card + costs.face_down * (card >= FACE_DOWN)
        cost += costs.blocked * (above & plan.higher[face] != 0)
        burial += costs.burial[face] * breaks
        above |= 1 << face
        if at == bottom:
            cost += costs.base[face] + plan.place_cost[pile]
        else:
            under = state.cards[at - 1] & FACE
            cost += costs.link[face, under]
            breaks += plan.link[face, under] != r.IN_RUN
    return key, cost + costs.breaks[breaks] + burial // r.BURIAL_SCALE


@inlined
def cost_in_row(rulebook: Record, plan: Record, state: Record, place: int) -> int:
    if not size_of(state, place):
        return as_int(plan.dead_gap_cost) * (not wanted(rulebook, state, place))
    left = as_int(rulebook.pile[place].left_neighbour)
    if left == NONE or not size_of(state, left):
        return 0
    follows = rulebook.pile[place].followers[top_of(state, left)] >> top_of(state, place) & 1
    return as_int(plan.in_order_cost * follows)


@compiled
def appraise_pile(
    rulebook: Record, plan: Record, state: Record, pile: int, ordered: bool
) -> tuple[int, int]:
    matters, size = plan.matters[pile], size_of(state, pile)
    key, cost = as_int(plan.pile_salt[as_int(ordered), pile]), as_int(0)
    if matters == r.NOTHING:
        return 0, 0
    if pile == rulebook.stock:
        cost = plan.stock_cost * size
    if matters == r.ITS_CARDS_IN_ANY_ORDER:
        key = 0
        for at in range(state.start[pile], state.start[pile + 1]):
            key += plan.card_salt[state.cards[at]]
        return key, plan.stock_cost * size
    if matters == r.ITS_SIZE:
        key = mixed(key + size)
    elif matters == r.EVERY_CARD:
        key, in_pile = walk_pile(plan, state, pile, key)
        cost += in_pile * (pile != rulebook.stock)
    elif size:
        top = top_of(state, pile)
        key = mixed(key + plan.card_salt[top & 3 if matters == r.ITS_SUIT else top])
    if rulebook.goal == ROWS_IN_ORDER:
        cost += cost_in_row(rulebook, plan, state, pile)
    return mixed(key), cost


@inlined
def appraise_line(rulebook: Record, plan: Record, state: Record) -> None:
    """The more of a line's cards match, the less can stick. The last must travel furthest."""
    key = present = late = gain = 0
    length = as_int(state.start[rulebook.columns])
    for at in range(length):
        card = state.cards[at]
        matching = rulebook.pile[0].followers[card]
        key = (key + plan.card_salt[card]) * MIXER
        gain += plan.match_gain * bit_count(matching & present)
        gain += plan.tail_gain * bit_count(matching & late)
        if at >= 1:
            gain += plan.near_gain * (matching >> state.cards[at - 1] & 1)
        if at >= 3:
            gain += plan.near_gain * (matching >> state.cards[at - 3] & 1)
        present, late = present | 1 << card, late | (at >= length - TAIL) << card
    state.key, state.cost = mixed(key), plan.goal_cost * length - gain


@compiled
def appraise(rulebook: Record, plan: Record, state: Record) -> None:
    if plan.match_gain:  # every move in a line changes every place, so it is always appraised here
        appraise_line(rulebook, plan, state)
        return
    key = mixed(mixed(as_int(state.shuffle) << 16 | as_int(state.used) << 8 | state.redeals))
    cost, ordered = plan.goal_cost * cards_left(rulebook, state), is_ordered(rulebook, plan, state)
    for pile in range(rulebook.piles):
        pile_key, pile_cost = appraise_pile(rulebook, plan, state, pile, ordered)
        key, cost = key + pile_key, cost + pile_cost
    state.key, state.cost = key, cost


@compiled
def make_child(rulebook: Record, plan: Record, work: Record, parent: Record, move: Record) -> None:
    """Only the piles that changed are appraised again. Clear `work.appraised` for each parent."""
    work.states[r.CHILD] = parent
    child = work.states[r.CHILD]
    changed = make_move(rulebook, child, move, work.states[r.SPARE])
    if changed == EVERY_PILE:
        appraise(rulebook, plan, child)
        return
    if rulebook.goal == ROWS_IN_ORDER:  # a place is judged beside its left neighbour
        changed |= changed << 1 & (1 << rulebook.columns) - 1
    key, ordered = parent.key, is_ordered(rulebook, plan, parent)
    cleared = cards_left(rulebook, parent) - cards_left(rulebook, child)
    cost = parent.cost - plan.goal_cost * cleared
    while changed:
        pile = lowest_bit(changed)
        changed ^= 1 << pile
        if not work.appraised >> pile & 1:
            before = appraise_pile(rulebook, plan, parent, pile, ordered)
            work.pile_key[pile], work.pile_cost[pile] = before
            work.appraised |= 1 << pile
        pile_key, pile_cost = appraise_pile(rulebook, plan, child, pile, ordered)
        key, cost = key + pile_key - work.pile_key[pile], cost + pile_cost - work.pile_cost[pile]
    child.key, child.cost = key, cost + plan.turn_cost * move.turns
