"""What each kind of stock does, compiled."""

from variants.dealing import INCREMENT, MULTIPLIER
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator.piles import settled_in, shift, size_of, wide
from variants.solver.generator.records import (
    CLOSE_UP,
    DEAL_ROUND,
    DRAW,
    FACE,
    NO_STOCK,
    REDEAL_FANS,
    REGATHER,
)


@compiled
def can_deal(game: Record, state: Record) -> bool:
    kind = game.stock_kind
    if kind == NO_STOCK:
        return False
    if kind >= REDEAL_FANS:
        return bool(state.redeals != game.redeals)
    has_stock = size_of(state, game.stock) > 0
    if kind == DRAW:
        if has_stock:
            return not (game.stock_waits and size_of(state, game.waste))
        return bool(size_of(state, game.waste) and state.redeals != game.redeals)
    has_gap = card_after_gap = False
    for column in range(game.columns):
        card_after_gap |= has_gap and size_of(state, column) > 0
        has_gap |= not size_of(state, column)
    if kind == DEAL_ROUND:
        return has_stock and not (has_gap and game.stock_waits)
    return card_after_gap or (has_gap and has_stock)


@inlined
def reverse(state: Record, first: int, end: int) -> None:
    for n in range((end - first) // 2):
        low, high = first + n, end - 1 - n
        state.cards[low], state.cards[high] = state.cards[high], state.cards[low]


@compiled
def draw(game: Record, state: Record) -> None:
    """The waste comes straight after the stock, so turning it over only reverses it."""
    in_stock = size_of(state, game.stock)
    for _ in range(min(in_stock, game.lot)):
        shift(state, game.stock, game.waste, wide(1))
    if not in_stock:
        reverse(state, wide(state.start[game.waste]), wide(state.start[game.waste + 1]))
        state.start[game.waste] = state.start[game.waste + 1]
        state.redeals += game.redeals >= 0


@compiled
def shuffle(state: Record, count: int) -> None:
    """Puts the first cards in dealing order, as the Shuffler does."""
    seed = wide(state.shuffle)
    for last in range(count - 1, 0, -1):
        seed = (seed * MULTIPLIER + INCREMENT) % 2**31
        chosen = (seed >> 16) % (last + 1)
        state.cards[last], state.cards[chosen] = state.cards[chosen], state.cards[last]
    reverse(state, 0, count)
    state.shuffle = seed
    state.redeals += 1


@inlined
def gather(game: Record, state: Record) -> int:
    """Turns the columns' cards face up, and returns how many to deal to each. See `lot_for`."""
    count = wide(state.start[game.columns])
    for at in range(count):
        state.cards[at] &= FACE
    return wide(max(game.lot, (count + game.columns - 1) // game.columns))


@compiled
def redeal_fans(game: Record, state: Record, spare: Record) -> None:
    count, lot = wide(state.start[game.columns]), gather(game, state)
    shuffle(state, count)
    for column in range(game.columns):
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
def redeal_rows(game: Record, state: Record, spare: Record) -> None:
    length, loose = game.row_length, 0
    for first in range(0, game.columns, length):
        kept = state.start[first] + settled_in(game, state, first)
        for at in range(kept, state.start[first + length]):
            spare.cards[loose] = state.cards[at]
            loose += 1
    spare.shuffle, spare.redeals = state.shuffle, state.redeals
    shuffle(spare, loose)
    state.shuffle, state.redeals = spare.shuffle, spare.redeals
    for first in range(0, game.columns, length):  # a row's suit and settled cards, for below
        spare.start[first] = settled_in(game, state, first)
        spare.start[first + 1] = state.cards[min(state.start[first], game.size - 1)]
    at = dealt = 0
    for place in range(game.columns):
        first, along = place - place % length, place % length
        state.start[place] = at
        if along < spare.start[first]:
            state.cards[at] = spare.start[first + 1] + 4 * along
        elif along > spare.start[first]:
            state.cards[at] = spare.cards[dealt]
            dealt += 1
        at += along != spare.start[first]


@inlined
def close_up(game: Record, state: Record) -> int:
    """Returns how many places are filled. The cards are in reading order already."""
    filled = wide(state.start[game.columns])
    for place in range(game.columns):
        state.start[place] = min(place, filled)
    return filled


@compiled
def regather(game: Record, state: Record) -> None:
    lot = gather(game, state)
    for column in range(game.columns):
        reverse(state, wide(state.start[column]), wide(state.start[column + 1]))
    for column in range(game.columns):
        state.start[column] = min(column * lot, state.start[game.columns])
    for column in range(game.columns):
        reverse(state, wide(state.start[column]), wide(state.start[column + 1]))


@compiled
def deal(game: Record, state: Record, spare: Record) -> None:
    """`spare` is a state that may be scribbled on."""
    kind = game.stock_kind
    if kind == DRAW:
        draw(game, state)
    elif kind in (DEAL_ROUND, CLOSE_UP):
        first = close_up(game, state) if kind == CLOSE_UP else wide(0)
        for column in range(first, min(game.columns, first + size_of(state, game.stock))):
            shift(state, game.stock, column, wide(1))
    elif kind == REDEAL_FANS:
        redeal_fans(game, state, spare)
    elif kind == REGATHER:
        regather(game, state)
    else:
        redeal_rows(game, state, spare)
