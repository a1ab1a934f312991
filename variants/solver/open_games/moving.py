"""Listing and making moves, compiled."""

from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.open_games import records as r


@compiled
def fits_home(height: Array, card: int) -> bool:
    return bool(card < r.CARDS and height[card & 3] == card >> 2)


@compiled
def is_safe(rulebook: Record, height: Array, card: int) -> bool:
    """Sound because whatever could land on the card can go home instead: see `safe_heights`."""
    if not (fits_home(height, card) and rulebook.sends_safe_cards):
        return False
    for suit in range(4):  # noqa: SIM110 - Numba cannot compile all() over a generator
        if height[suit] < rulebook.safe_at[card, suit]:
            return False
    return True


@compiled
def lies_in_order(rulebook: Record, card: int, onto: int) -> bool:
    return bool(rulebook.takes[onto] == rulebook.kind[card])


@compiled
def may_fill_space(rulebook: Record, card: int) -> bool:
    return bool(rulebook.refills and (card >= r.FIRST_KING or not rulebook.kings_only))


@compiled
def top_of(state: Record, place: int) -> int:
    return int(state.top[place] if place < r.FIRST_CELL else state.cell[place - r.FIRST_CELL])


@compiled
def first_empty(places: Array, count: int) -> tuple[int, int]:
    """The first empty column or cell (or -1), and how many are empty."""
    first, empty = -1, 0
    for place in range(count - 1, -1, -1):
        if places[place] == r.NOTHING:
            first, empty = place, empty + 1
    return first, empty


@compiled
def longest_run(rulebook: Record, free_cells: int, spaces: int) -> int:
    if not rulebook.moves_runs:
        return 1
    return (free_cells + 1) << (0 if rulebook.kings_only else spaces)


@inlined
def make_move(rulebook: Record, state: Record, source: int, target: int, count: int) -> int:
    """Returns the deepest card moved."""
    top = card = top_of(state, source)
    for _ in range(count - 1):
        card = state.under[card]
    if source < r.FIRST_CELL:
        state.top[source] = state.under[card]
    else:
        state.cell[source - r.FIRST_CELL] = r.NOTHING
    if target < r.FIRST_CELL:
        onto = state.top[target]
        state.top[target] = top
    elif target < r.FOUNDATIONS:
        onto = r.IN_CELL
        state.cell[target - r.FIRST_CELL] = card
    else:
        onto = r.HOME
        state.height[card & 3] += 1
    # The key depends only on what lies on what, so it ignores the order of columns and cells.
    state.key ^= rulebook.hash[card, state.under[card]] ^ rulebook.hash[card, onto]
    state.under[card] = onto
    return card


@compiled
def safe_source(rulebook: Record, state: Record) -> int:
    """A column or cell whose card is safe to send home, or -1."""
    for column in range(rulebook.columns):
        if is_safe(rulebook, state.height, state.top[column]):
            return column
    for cell in range(rulebook.cells):
        if is_safe(rulebook, state.height, state.cell[cell]):
            return r.FIRST_CELL + cell
    return -1


@compiled
def send_safe_cards(rulebook: Record, state: Record) -> bool:
    """Returns whether there were any."""
    source = safe_source(rulebook, state)
    were_any = source >= 0
    while source >= 0:
        make_move(rulebook, state, source, r.FOUNDATIONS, 1)
        source = safe_source(rulebook, state)
    return were_any


@compiled
def is_won(state: Record) -> bool:
    return bool(state.height[0] + state.height[1] + state.height[2] + state.height[3] == r.CARDS)


@compiled
def add_move(moves: Array, found: int, source: int, target: int, count: int) -> int:
    moves[found].source, moves[found].target, moves[found].count = source, target, count
    return found + 1


@compiled
def list_moves(rulebook: Record, state: Record, moves: Array) -> int:
    """Fills `moves` and returns how many. Empty columns are all alike, so one stands for all."""
    space, spaces = first_empty(state.top, rulebook.columns)
    free_cell, free_cells = first_empty(state.cell, rulebook.cells)
    free_cells *= not rulebook.has_reserves
    onto_card = longest_run(rulebook, free_cells, spaces)
    into_space = longest_run(rulebook, free_cells, max(spaces - 1, 0))
    found = 0
    for place in range(rulebook.columns + rulebook.cells):
        source = place if place < rulebook.columns else r.FIRST_CELL + place - rulebook.columns
        card = top_of(state, source)
        if card == r.NOTHING:
            continue
        if fits_home(state.height, card):
            found = add_move(moves, found, source, r.FOUNDATIONS, 1)
        if free_cells and source < r.FIRST_CELL:
            found = add_move(moves, found, source, r.FIRST_CELL + free_cell, 1)
        # Sound without refills: a lone card blocks nothing, and takes as much where it is.
        if rulebook.keeps_lone_cards and not rulebook.refills and state.under[card] == r.TABLE:
            continue
        for count in range(1, onto_card + 1):
            for column in range(rulebook.columns):
                if lies_in_order(rulebook, card, state.top[column]):
                    found = add_move(moves, found, source, column, count)
            beneath = state.under[card]
            # A whole column that moves into a space leaves the state as it was.
            has_room = spaces > 0 and count <= into_space
            if has_room and beneath != r.TABLE and may_fill_space(rulebook, card):
                found = add_move(moves, found, source, space, count)
            if not lies_in_order(rulebook, card, beneath):
                break
            card = beneath
    return found
