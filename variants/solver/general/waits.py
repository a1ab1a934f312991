"""How long the cards on the table must wait, judged by playing an easier game to its end.

In that game nothing is built, but any number of cards can be put aside, each within reach. Cards
go home whenever they can, and only then is the stock turned. Once it has run out, the wanted card
that lies least deep is dug out. Like any cost, the result only orders a search.
"""

from variants.cards import KING
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.general.bits import lowest_bit
from variants.solver.general.records import WAIT_SCALE
from variants.solver.generator.conditions import ONE_RANK
from variants.solver.generator.piles import as_int, rank_at, size_of, top_of
from variants.solver.generator.records import FACE, FACES, IN_ONE_DIRECTION, NONE


@inlined
def wanted_after(rulebook: Record, home: int, face: int, step: int) -> int:
    """A `step` is the direction of the foundations, where the player chooses it, and else 0."""
    faces = as_int(rulebook.pile[home].followers[face])
    return faces & ONE_RANK << 4 * (((face >> 2) + step + KING) % KING) if step else faces


@inlined
def set_out(rulebook: Record, easier: Record, state: Record, step: int) -> int:
    """Returns how many cards lie on the table. A waste that will come round again is stock."""
    easier.aside = easier.filled = easier.to_come = left = 0
    for face in range(FACES):
        easier.copies[face] = 0
    for pile in range(rulebook.piles - 1, -1, -1):
        bottom, size = as_int(state.start[pile]), size_of(state, pile)
        if rulebook.first_home <= pile < rulebook.first_home + rulebook.homes:
            faces = as_int(rulebook.pile[pile].starters)
            if size:
                faces = wanted_after(rulebook, pile, top_of(state, pile), step)
            easier.room[pile] = (rulebook.pile[pile].holds or rulebook.size) - size
            easier.wanted[pile] = faces * (easier.room[pile] > 0)
        elif pile == rulebook.stock or (
            pile == rulebook.waste and state.redeals != rulebook.redeals
        ):
            for n in range(size):
                at = bottom + (n if pile == rulebook.stock else size - 1 - n)
                easier.coming[easier.to_come + n] = state.cards[at]
            easier.to_come += size
        elif size:
            easier.bottom[pile], easier.top[pile] = bottom, bottom + size - 1
            easier.filled, left = easier.filled | 1 << pile, left + size
    return left


@inlined
def put_aside(easier: Record, card: int) -> None:
    easier.copies[card & FACE] += 1
    easier.aside |= 1 << (card & FACE)


@inlined
def send_home(rulebook: Record, easier: Record, face: int, step: int) -> int:
    """To the first foundation that wants it, if any. Returns all the faces that are then wanted."""
    faces, card = 0, 1 << face
    for home in range(rulebook.first_home, rulebook.first_home + rulebook.homes):
        if easier.wanted[home] & card:
            easier.room[home], card = easier.room[home] - 1, 0
            easier.wanted[home] = wanted_after(rulebook, home, face, step) * (easier.room[home] > 0)
        faces |= easier.wanted[home]
    return faces


@inlined
def on_top(easier: Record, state: Record) -> int:
    faces, piles = 0, as_int(easier.filled)
    while piles:
        faces |= 1 << (state.cards[easier.top[lowest_bit(piles)]] & FACE)
        piles &= piles - 1
    return faces


@inlined
def least_deep(easier: Record, state: Record, faces: int, limit: int) -> tuple[int, int]:
    """The pile in which one of the faces lies under fewest cards, below `limit`, and how many."""
    found, piles = NONE, as_int(easier.filled)
    while piles and limit:
        pile, piles = lowest_bit(piles), piles & piles - 1
        for depth in range(min(limit, easier.top[pile] - easier.bottom[pile] + 1)):
            if faces >> (state.cards[easier.top[pile] - depth] & FACE) & 1:
                found, limit = pile, depth
                break
    return found, limit


@inlined
def dig_out(rulebook: Record, easier: Record, state: Record, pile: int, depth: int) -> int:
    """Returns the face that lay so deep. A reserve may refill a pile that this empties."""
    at, reserve = easier.top[pile] - depth, as_int(rulebook.pile[pile].refilled_from)
    for above in range(depth):
        put_aside(easier, as_int(state.cards[at + 1 + above]))
    if at == easier.bottom[pile] and reserve < rulebook.first_home and easier.filled >> reserve & 1:
        easier.bottom[pile] = easier.top[pile] = easier.top[reserve]
        pile, depth = reserve, 0
    easier.top[pile] -= depth + 1
    easier.filled ^= (easier.top[pile] < easier.bottom[pile]) << pile
    return as_int(state.cards[at] & FACE)


@compiled
def play_out(rulebook: Record, plan: Record, easier: Record, state: Record, step: int) -> int:
    left, waits, digging = set_out(rulebook, easier, state, step), 0, 0
    faces, tops = send_home(rulebook, easier, as_int(FACES), step), on_top(easier, state)
    while left:
        if faces & tops or not (faces & easier.aside or easier.to_come):
            pile, depth = least_deep(easier, state, faces, 1 if faces & tops else left)
            if pile == NONE:
                break
            face = dig_out(rulebook, easier, state, pile, depth)
            digging += plan.dig_cost * (depth > 0) + plan.dug_cost * depth
            left, tops = left - depth - 1, on_top(easier, state)
        elif faces & easier.aside:
            face = lowest_bit(faces & easier.aside)
            easier.copies[face] -= 1
            easier.aside ^= (not easier.copies[face]) << face
        else:
            easier.to_come, waits = easier.to_come - 1, waits + left
            put_aside(easier, as_int(easier.coming[easier.to_come]))
            continue
        faces = send_home(rulebook, easier, face, step)
    return as_int(digging + plan.wait_cost * waits // WAIT_SCALE)


@inlined
def cost_of_waits(rulebook: Record, plan: Record, easier: Record, state: Record) -> int:
    """While the foundations' direction is still to be chosen, it is that of the better one."""
    step = as_int(0)
    if rulebook.pile[rulebook.first_home].builds_on == IN_ONE_DIRECTION:
        for home in range(rulebook.first_home, rulebook.first_home + rulebook.homes):
            if size_of(state, home) > 1:
                first = as_int(state.start[home])
                step = rank_at(state, first + 1) - rank_at(state, first)
        if not step:
            up = play_out(rulebook, plan, easier, state, as_int(1))
            return min(up, play_out(rulebook, plan, easier, state, as_int(-1)))
    return play_out(rulebook, plan, easier, state, step)
