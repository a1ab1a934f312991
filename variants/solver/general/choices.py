"""The moves worth trying. `planning.py` switches on only the shortcuts that are sound."""

from variants.cards import KING
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.general.appraising import deal_will_reorder, is_ordered
from variants.solver.general.bits import bit_count, lowest_bit
from variants.solver.general.records import TURNED
from variants.solver.generator.dealing import draw
from variants.solver.generator.listing import list_moves, moves_from
from variants.solver.generator.piles import as_int, size_of, top_of
from variants.solver.generator.records import DEAL, FACE, NONE
from variants.solver.limits import MOST_MOVES


@compiled
def list_reachable(rulebook: Record, plan: Record, work: Record, state: Record) -> int:
    """Turning an endless stock changes nothing else, so it joins the move that needs it."""
    found = list_moves(rulebook, state, work.wants, work.moves)
    work.appraised = 0
    if not (plan.reaches_through_stock and found and work.moves[found - 1].source == DEAL):
        return found
    work.states[TURNED] = state
    turned, found = work.states[TURNED], found - 1
    tried, turned_over, turns = 1 << size_of(state, rulebook.waste) | 1, 0, 0
    while found < MOST_MOVES - rulebook.piles:
        turned_over += not size_of(turned, rulebook.stock)
        if turned_over == 2:
            return found
        draw(rulebook, turned)
        turns, depth = turns + 1, size_of(turned, rulebook.waste)
        if not tried >> depth & 1:
            first, tried = found, tried | 1 << depth
            found = moves_from(rulebook, turned, work.wants, rulebook.waste, work.moves, found)
            for move in range(first, found):
                work.moves[move].turns = turns
        elif rulebook.lot == 1 and depth:
            return found
    work.left_moves_out = True
    return found


@inlined
def is_safe(rulebook: Record, plan: Record, state: Record, move: Record) -> bool:
    """See `safe_cards.safe_heights`."""
    if not (plan.safe_faces >> move.face & 1 and plan.safe_sources >> move.source & 1):
        return False
    is_low = deal_will_reorder(rulebook, state)
    is_low |= rulebook.pile[move.source].takes_waste & (size_of(state, move.source) == 1)
    for home in range(rulebook.first_home, rulebook.first_home + rulebook.homes):
        is_low |= size_of(state, home) < plan.safe_at[move.face, plan.suit_of_home[home]]
    return not is_low


@inlined
def only_moves_a_space(rulebook: Record, state: Record, move: Record) -> bool:
    is_whole_column = move.source < rulebook.columns and move.count == size_of(state, move.source)
    return bool(is_whole_column and rulebook.pile[move.source].refilled_from == NONE)


@compiled
def list_choices(
    rulebook: Record, plan: Record, work: Record, state: Record, one_space: int
) -> int:
    """With `one_space`, the first empty column stands for all, even where they differ."""
    found, kept, space = list_reachable(rulebook, plan, work, state), 0, NONE
    skips = (one_space and not plan.always_ordered) or not is_ordered(rulebook, plan, state)
    for index in range(found):
        move = work.moves[index]
        if move.source != DEAL and move.partner == NONE:
            if rulebook.first_home <= move.target < rulebook.first_home + rulebook.homes:
                # The table takes a finished suit away at once, though the rules would let it wait.
                work.left_moves_out |= move.count == KING
                if move.count == KING or is_safe(rulebook, plan, state, move):
                    work.moves[0] = move
                    return 1
            elif skips and move.target < rulebook.columns and not size_of(state, move.target):
                space = min(space, move.target)
                if move.target != space or only_moves_a_space(rulebook, state, move):
                    continue
        work.moves[kept] = move
        kept += 1
    return kept


@compiled
def lacks_targets(rulebook: Record, plan: Record, state: Record) -> bool:
    """On the one pile each card follows another, and no card is followed twice."""
    pile = as_int(rulebook.targets[0])
    needy, starts = 0, 1 << top_of(state, pile)
    for at in range(state.start[rulebook.columns]):
        needy |= 1 << (state.cards[at] & FACE)
    if rulebook.stock != NONE:
        for at in range(state.start[rulebook.stock], state.start[rulebook.stock + 1]):
            starts |= 1 << state.cards[at]
    for n in range(plan.supplies):
        if bit_count(needy & plan.needy[n]) > bit_count((needy | starts) & plan.supply[n]):
            return True
    while starts and needy:  # and each must be led to from a card that can start a run
        followers = rulebook.pile[pile].followers[lowest_bit(starts)] & needy
        starts, needy = starts & starts - 1 | followers, needy ^ followers
    return needy != 0


@compiled
def lacks_partners(rulebook: Record, plan: Record, work: Record, state: Record) -> bool:
    """Whether a card on the table overlaps every card that is left to pair it with."""
    loose = on_table = 0
    for at in range(state.start[rulebook.first_home + rulebook.homes], rulebook.size):
        loose |= 1 << state.cards[at]
    for place in range(rulebook.columns):
        if size_of(state, place):
            on_table |= 1 << top_of(state, place)
            work.place_of[top_of(state, place)] = place
    cards = on_table & ~plan.leave_alone
    while cards:
        face = lowest_bit(cards)
        cards ^= 1 << face
        overlaps, partners = plan.overlaps[work.place_of[face]], rulebook.partners[face] & on_table
        while partners and overlaps >> work.place_of[lowest_bit(partners)] & 1:
            partners &= partners - 1
        if not (partners or rulebook.partners[face] & loose):
            return True
    return False


@inlined
def is_hopeless(rulebook: Record, plan: Record, work: Record, state: Record, move: Record) -> bool:
    """Each test is made only after the kind of move that can bring it about."""
    if plan.supplies and (move.source == DEAL or rulebook.stock == NONE):
        return lacks_targets(rulebook, plan, state)
    if plan.checks_overlaps and move.partner != NONE:
        return lacks_partners(rulebook, plan, work, state)
    return False
