"""What each kind of stock does, compiled."""

from variants.dealing import INCREMENT, MULTIPLIER
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator import records as r
from variants.solver.generator.piles import as_int, settled_in, shift, size_of


@compiled
def can_deal(rulebook: Record, state: Record) -> bool:
    kind = rulebook.stock_kind
    if kind == r.NO_STOCK:
        return False
    if kind >= r.REDEAL_FANS:
        return bool(state.redeals != rulebook.redeals)
    has_stock = size_of(state, rulebook.stock) > 0
    if kind == r.DRAW:
        if has_stock:
            return not (rulebook.stock_waits and size_of(state, rulebook.waste))
        return bool(size_of(state, rulebook.waste) and state.redeals != rulebook.redeals)
    has_gap = card_after_gap = False
    for column in range(rulebook.columns):
        card_after_gap |= has_gap and size_of(state, column) > 0
        has_gap |= not size_of(state, column)
    if kind == r.DEAL_ROUND:
        return has_stock and not (has_gap and rulebook.stock_waits)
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


@compiled
def shuffle(state: Record, count: int) -> None:
    """Puts the first cards in dealing order, as the Shuffler does."""
    seed = as_int(state.shuffle)
    for last in range(count - 1, 0, -1):
        seed = (seed * MULTIPLIER + INCREMENT) % 2**31
        chosen = (seed >> 16) % (last + 1)
        state.cards[last], state.cards[chosen] = state.cards[chosen], state.cards[last]
    reverse(state, 0, count)
    state.shuffle = seed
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
    length, loose = rulebook.row_length, 0
    for first in range(0, rulebook.columns, length):
        kept = state.start[first] + settled_in(rulebook, state, first)
        for at in range(kept, state.start[first + length]):
            spare.cards[loose] = state.cards[at]
            loose += 1
    spare.shuffle, spare.redeals = state.shuffle, state.redeals
    shuffle(spare, loose)
    state.shuffle, state.redeals = spare.shuffle, spare.redeals
    for first in range(0, rulebook.columns, length):  # a row's suit and settled cards, for below
        spare.start[first] = settled_in(rulebook, state, first)
        spare.start[first + 1] = state.cards[min(state.start[first], rulebook.size - 1)]
    at = dealt = 0
    for place in range(rulebook.columns):
        first, along = place - place % length, place % length
        state.start[place] = at
        if along < spare.start[first]:
            state.cards[at] = spare.start[first + 1] + 4 * along
        elif along > spare.start[first]:
            state.cards[at] = spare.cards[dealt]
            dealt += 1
        at += along != spare.start[first]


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


@compiled
def deal(rulebook: Record, state: Record, spare: Record) -> None:
    """`spare` is a state that may be scribbled on."""
    kind = rulebook.stock_kind
    if kind == r.DRAW:
        draw(rulebook, state)
    elif kind in (r.DEAL_ROUND, r.CLOSE_UP):
        first = close_up(rulebook, state) if kind == r.CLOSE_UP else as_int(0)
        for column in range(first, min(rulebook.columns, first + size_of(state, rulebook.stock))):
            shift(state, rulebook.stock, column, as_int(1))
    elif kind == r.REDEAL_FANS:
        redeal_fans(rulebook, state, spare)
    elif kind == r.REGATHER:
        regather(rulebook, state)
    else:
        redeal_rows(rulebook, state, spare)
