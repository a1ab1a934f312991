"""What each kind of stock does, compiled."""

from variants.dealing import INCREMENT, MULTIPLIER
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator import records as r
from variants.solver.generator.conditions import CHOICE_OWED, comes_first
from variants.solver.generator.piles import as_int, settled_in, shift, size_of, to_the_top


@compiled
def can_deal(rulebook: Record, state: Record) -> bool:
    kind = rulebook.stock_kind
    if kind == r.NO_STOCK or (rulebook.has_conditions and comes_first(rulebook, state)):
        is_chosen = rulebook.refills_by_choice and comes_first(rulebook, state) == CHOICE_OWED
        return bool(is_chosen and size_of(state, rulebook.stock))
    if kind >= r.REDEAL_FANS:
        return bool(state.redeals != rulebook.redeals)
    has_stock = size_of(state, rulebook.stock) > 0
    if kind == r.DRAW:
        if has_stock:
            return not (rulebook.stock_waits and size_of(state, rulebook.waste))
        return bool(size_of(state, rulebook.waste) and state.redeals != rulebook.redeals)
    has_gap = card_after_gap = has_spare = False
    for column in range(rulebook.columns):
        card_after_gap |= has_gap and size_of(state, column) > 0
        has_gap |= not size_of(state, column)
        has_spare |= size_of(state, column) > 1
    if kind != r.CLOSE_UP:
        waits = rulebook.stock_waits | rulebook.fills_spaces_first & has_spare
        return has_stock and not has_gap & waits
    return card_after_gap or (has_gap and has_stock)


@inlined
def reverse(state: Record, first: int, end: int) -> None:
    for n in range((end - first) // 2):
        low, high = first + n, end - 1 - n
        state.cards[low], state.cards[high] = state.cards[high], state.cards[low]


@compiled
def draw(rulebook: Record, state: Record) -> None:
    """The waste comes straight after the stock, so turning it over only reverses it."""
    in_stock = size_of(state, rulebook.stock)
    for _ in range(min(in_stock, rulebook.lot)):
        shift(state, rulebook.stock, rulebook.waste, as_int(1))
    if not in_stock:
        reverse(state, as_int(state.start[rulebook.waste]), as_int(state.start[rulebook.waste + 1]))
        state.start[rulebook.waste] = state.start[rulebook.waste + 1]
        state.redeals += rulebook.redeals >= 0


@inlined
def below(state: Record, limit: int) -> int:
    """As the Shuffler's."""
    seed = (as_int(state.shuffle) * MULTIPLIER + INCREMENT) % 2**31
    state.shuffle = seed
    return (seed >> 16) % limit


@compiled
def shuffle(state: Record, count: int) -> None:
    """Puts the first cards in dealing order, as the Shuffler does."""
    for last in range(count - 1, 0, -1):
        chosen = below(state, last + 1)
        state.cards[last], state.cards[chosen] = state.cards[chosen], state.cards[last]
    reverse(state, as_int(0), count)
    state.redeals += 1


@inlined
def gather(rulebook: Record, state: Record) -> int:
    """Turns the columns' cards face up, and returns how many to deal to each. See `lot_for`."""
    count = as_int(state.start[rulebook.columns])
    for at in range(count):
        state.cards[at] &= r.FACE
    return as_int(max(rulebook.lot, (count + rulebook.columns - 1) // rulebook.columns))


@compiled
def redeal_fans(rulebook: Record, state: Record, spare: Record) -> None:
    count, lot = as_int(state.start[rulebook.columns]), gather(rulebook, state)
    shuffle(state, count)
    for column in range(rulebook.columns):
        state.start[column] = min(column * lot, count)
    for at in range(count):
        spare.cards[at] = state.cards[at]
    dealt = 0
    for depth in range(lot):
        fans = (count + depth) // lot
        for column in range(fans):
            # The last fan, if it is short, joins in only for the later rounds.
            missed = lot - size_of(state, column)
            state.cards[state.start[column] + depth - missed] = spare.cards[dealt + column]
        dealt += fans


@compiled
def redeal_rows(rulebook: Record, state: Record, spare: Record) -> None:
    length, loose = rulebook.row_length, as_int(0)
    for first in range(0, rulebook.columns, length):
        kept = state.start[first] + settled_in(rulebook, state, first)
        for at in range(kept, state.start[first + length]):
            spare.cards[loose] = state.cards[at]
            loose += 1
    spare.shuffle, spare.redeals = state.shuffle, state.redeals
    shuffle(spare, loose)
    state.shuffle, state.redeals = spare.shuffle, spare.redeals
    gaps = unsettled = as_int(0)  # the gaps are a mask of the unsettled places, in their order
    for first in range(0, rulebook.columns, length):  # a row's suit and settled cards, for below
        spare.start[first] = settled_in(rulebook, state, first)
        spare.start[first + 1] = state.cards[min(state.start[first], rulebook.size - 1)]
        gaps |= (not rulebook.gaps_at_random) << unsettled
        unsettled += length - spare.start[first]
    missing = (unsettled - loose) * rulebook.gaps_at_random
    while missing:
        gap = 1 << below(state, unsettled)
        missing, gaps = missing - (not gaps & gap), gaps | gap
    at = dealt = 0
    for place in range(rulebook.columns):
        first, along = place - place % length, place % length
        state.start[place] = at
        if along < spare.start[first]:
            state.cards[at] = spare.start[first + 1] + 4 * along
            at += 1
            continue
        if not gaps & 1:
            state.cards[at] = spare.cards[dealt]
            at, dealt = at + 1, dealt + 1
        gaps >>= 1


@inlined
def close_up(rulebook: Record, state: Record) -> int:
    """Returns how many places are filled. The cards are in reading order already."""
    filled = as_int(state.start[rulebook.columns])
    for place in range(rulebook.columns):
        state.start[place] = min(place, filled)
    return filled


@compiled
def regather(rulebook: Record, state: Record) -> None:
    lot = gather(rulebook, state)
    for column in range(rulebook.columns):
        reverse(state, as_int(state.start[column]), as_int(state.start[column + 1]))
    for column in range(rulebook.columns):
        state.start[column] = min(column * lot, state.start[rulebook.columns])
    for column in range(rulebook.columns):
        reverse(state, as_int(state.start[column]), as_int(state.start[column + 1]))


@inlined
def rotate(rulebook: Record, state: Record) -> None:
    for column in range(rulebook.columns):
        if size_of(state, column):
            to_the_top(state, as_int(state.start[column]), as_int(state.start[column + 1]))
    state.redeals += 1


@compiled
def one_on_each(rulebook: Record, state: Record, first: int, end: int) -> None:
    for pile in range(first, min(end, first + size_of(state, rulebook.stock))):
        shift(state, rulebook.stock, pile, as_int(1))


@compiled
def deal(rulebook: Record, state: Record, spare: Record) -> None:
    """`spare` is a state that may be scribbled on."""
    kind = rulebook.stock_kind
    if kind == r.DRAW:
        for column in range(rulebook.columns if rulebook.refills_by_choice else 0):
            if not size_of(state, column):
                shift(state, rulebook.stock, column, as_int(1))
                return
        draw(rulebook, state)
    elif kind < r.REDEAL_FANS:
        if kind != r.DEAL_TO_RESERVES:
            first = close_up(rulebook, state) if kind == r.CLOSE_UP else as_int(0)
            one_on_each(rulebook, state, first, rulebook.columns)
        is_last = rulebook.rest_to_reserves & (size_of(state, rulebook.stock) <= rulebook.reserves)
        if kind == r.DEAL_TO_RESERVES or is_last:
            first = rulebook.first_reserve
            one_on_each(rulebook, state, first, first + rulebook.reserves)
    elif kind == r.ROTATE:
        rotate(rulebook, state)
    elif kind == r.REDEAL_FANS:
        redeal_fans(rulebook, state, spare)
    elif kind == r.REGATHER:
        regather(rulebook, state)
    else:
        redeal_rows(rulebook, state, spare)
