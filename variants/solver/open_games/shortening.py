"""Taking the dithering out of a winning line.

Here a move is a card and what it goes onto, which still makes sense after other moves have gone.
"""

from variants.solver.compiling import Array, Record, compiled
from variants.solver.open_games import moving
from variants.solver.open_games.records import CARDS, FIRST_CELL, FOUNDATIONS, HOME, IN_CELL, TABLE

DROPPED = 255  # in place of a move's card


@compiled
def find_source(rulebook: Record, state: Record, card: int) -> tuple[int, int]:
    """Where a card can be lifted from and how many cards come with it; -1 if it cannot be."""
    if state.under[card] == IN_CELL:
        for cell in range(rulebook.cells):
            if state.cell[cell] == card:
                return FIRST_CELL + cell, 1
    for column in range(rulebook.columns):
        lifted, count = state.top[column], 1
        while lifted != card and lifted != TABLE and rulebook.moves_runs:
            if not moving.lies_in_order(rulebook, lifted, state.under[lifted]):
                break
            lifted, count = state.under[lifted], count + 1
        if lifted == card:
            return column, count
    return -1, 0


@compiled
def find_target(rulebook: Record, state: Record, card: int, onto: int, count: int) -> int:
    if onto == HOME:
        return FOUNDATIONS if count == 1 and moving.fits_home(state.height, card) else -1
    space, spaces = moving.first_empty(state.top, rulebook.columns)
    free_cell, free_cells = moving.first_empty(state.cell, rulebook.cells)
    if onto == IN_CELL:
        return FIRST_CELL + free_cell if free_cells and count == 1 else -1
    if onto == TABLE:
        fits = spaces and count <= moving.longest_run(rulebook, free_cells, spaces - 1)
        return space if fits and moving.may_fill_space(rulebook, card) else -1
    if count <= moving.longest_run(rulebook, free_cells, spaces):
        for column in range(rulebook.columns):
            if state.top[column] == onto:
                return column
    return -1


@compiled
def try_move(rulebook: Record, state: Record, move: Record) -> bool:
    """Makes the move if it is legal, and notes in it the piles that it used."""
    if move.card == DROPPED or state.under[move.card] == move.onto:
        move.count = 0  # nothing to do
        return True
    source, count = find_source(rulebook, state, move.card)
    target = find_target(rulebook, state, move.card, move.onto, count) if source >= 0 else -1
    if target >= 0:
        move.source, move.target, move.count = source, target, count
        moving.make_move(rulebook, state, source, target, count)
    return target >= 0


@compiled
def still_wins(rulebook: Record, states: Array, line: Array, length: int, start: int) -> bool:
    """From states[0], which is the state before line[start]. Every card's last move is home."""
    states[1] = states[0]
    for step in range(start, length):  # noqa: SIM110 - Numba cannot compile all() over a generator
        if not try_move(rulebook, states[1], line[step]):
            return False
    return True


@compiled
def save_a_move(rulebook: Record, states: Array, line: Array, length: int, step: int) -> bool:
    """A card that moves twice may stay put the first time, or go straight to the second place."""
    move, later = line[step], step + 1
    card, onto = move.card, move.onto
    move.card = DROPPED
    if still_wins(rulebook, states, line, length, step):
        return True
    move.card = card
    while line[later].card != card:
        later += 1
    move.onto, line[later].card = line[later].onto, DROPPED
    if still_wins(rulebook, states, line, length, step):
        return True
    move.onto, line[later].card = onto, card
    return False


@compiled
def name_cards(rulebook: Record, state: Record, line: Array, length: int) -> None:
    for step in range(length):
        move = line[step]
        card = moving.top_of(state, move.source)
        for _ in range(move.count - 1):
            card = state.under[card]
        moving.make_move(rulebook, state, move.source, move.target, move.count)
        move.card, move.onto = card, state.under[card]


@compiled
def shorten(rulebook: Record, start: Record, states: Array, line: Array, length: int) -> int:
    """Rewrites the line in place and returns its new length. `states` is room for two."""
    states[0] = start
    name_cards(rulebook, states[0], line, length)
    before = length + 1
    while length < before:
        states[0], before, kept = start, length, 0
        for step in range(before):
            if line[step].card < CARDS and line[step].onto != HOME:
                save_a_move(rulebook, states, line, before, step)
            try_move(rulebook, states[0], line[step])
            if line[step].count:
                line[kept] = line[step]
                kept += 1
        length = kept
    return length
