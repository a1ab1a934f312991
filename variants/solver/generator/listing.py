"""Listing moves, compiled. `variants/listing.py` does the same from the description itself."""

from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.generator.dealing import can_deal
from variants.solver.generator.piles import size_of, top_of, wide
from variants.solver.generator.records import (
    BESIDE_NEIGHBOUR,
    DEAL,
    FACE_DOWN,
    LIFTS_NOTHING,
    LIFTS_ONE_CARD,
    LIFTS_ONE_CARD_OR_ALL,
    LIFTS_RUN,
    NONE,
    ON_ANY_COLUMN,
    ON_ANYTHING,
)


@inlined
def wanted(game: Record, state: Record, pile: int) -> int:
    rule, size, host = game.pile[pile], size_of(state, pile), pile
    if rule.holds and size >= rule.holds:
        return 0
    if rule.host == ON_ANY_COLUMN:
        faces = 0
        for column in range(game.columns):
            faces |= rule.guests[top_of(state, column)] if size_of(state, column) else 0
        return faces
    if rule.host == BESIDE_NEIGHBOUR and rule.left_neighbour != NONE:
        host = wide(rule.left_neighbour)
        if not size_of(state, host):
            return 0
    elif not size or rule.host == ON_ANYTHING:
        return wide(rule.fillers)
    return wide(rule.guests[top_of(state, host)])


@compiled
def find_takers(game: Record, state: Record, takers: Record) -> None:
    count = any_face = filled = 0
    for pile in range(game.piles):
        filled |= (size_of(state, pile) > 0) << pile
    for target in range(game.target_count):
        pile = wide(game.targets[target])
        faces = wanted(game, state, pile)
        takers.pile[count], takers.wanted[count] = pile, faces
        count, any_face = count + (faces != 0), any_face | faces
    takers.count, takers.any_face, takers.filled = count, any_face, filled


@compiled
def longest_run(game: Record, state: Record, target: int) -> int:
    room = 1
    for cell in range(game.columns, game.columns + game.cells):
        room += not size_of(state, cell)
    for column in range(game.columns):
        if column != target and game.pile[column].doubles_room and not size_of(state, column):
            room = min(2 * room, game.size)
    return room


@inlined
def takes_so_many(game: Record, state: Record, target: int, at: int, count: int) -> bool:
    rule = game.pile[target]
    if rule.at_once:
        fits = count == rule.at_once
        for above in range(at + 1, at + count * fits):
            fits &= rule.run[state.cards[above - 1]] >> state.cards[above] & 1 != 0
        return bool(fits)
    if rule.holds and size_of(state, target) + count > rule.holds:
        return False
    return count == 1 or not rule.needs_room or count <= longest_run(game, state, target)


@inlined
def write_move(move: Record, source: int, target: int, count: int, face: int) -> None:
    move.source, move.target, move.count, move.face = source, target, count, face
    move.partner, move.turns = NONE, 0


@inlined
def is_free(game: Record, takers: Record, pile: int) -> bool:
    rule = game.pile[pile]
    is_filled = takers.filled >> pile & 1
    return bool(is_filled and rule.lift != LIFTS_NOTHING and not takers.filled & rule.covered_by)


@inlined
def moves_from(
    game: Record, state: Record, takers: Record, source: int, moves: Array, found: int
) -> int:
    rule, bottom, end = game.pile[source], wide(state.start[source]), wide(state.start[source + 1])
    for at in range(end - 1, bottom - 1, -1):
        card, count = wide(state.cards[at]), end - at
        if count > 1:
            if card & FACE_DOWN or rule.lift == LIFTS_ONE_CARD:
                break
            if rule.lift == LIFTS_RUN and not rule.run[card] >> state.cards[at + 1] & 1:
                break
            if rule.lift == LIFTS_ONE_CARD_OR_ALL and at != bottom:
                continue
        done = rule.alike | rule.barred
        for taker in range(takers.count if takers.any_face >> card & 1 else 0):
            target = wide(takers.pile[taker])
            is_wanted = takers.wanted[taker] >> card & 1 and not done >> target & 1
            if is_wanted and takes_so_many(game, state, target, at, count):
                write_move(moves[found], source, target, count, card)
                found, done = found + 1, done | game.pile[target].alike
    return found


@compiled
def list_pairs(game: Record, state: Record, takers: Record, moves: Array, found: int) -> int:
    earlier = 0  # the faces of the free cards so far
    for other in range(game.piles):
        if is_free(game, takers, other):
            face = top_of(state, other)
            partners = game.partners[face] & earlier
            for one in range(other if partners else 0):
                may_pair = game.pile[one].touches >> other & 1 and is_free(game, takers, one)
                if may_pair and partners >> top_of(state, one) & 1:
                    write_move(moves[found], one, game.first_home, 1, top_of(state, one))
                    moves[found].partner = other
                    found += 1
            earlier |= 1 << face
    return found


@compiled
def list_moves(game: Record, state: Record, takers: Record, moves: Array) -> int:
    """Fills `moves` and returns how many. Any use of the stock comes last."""
    find_takers(game, state, takers)
    found = wide(0)
    for source in range(game.piles):
        if is_free(game, takers, source):
            found = moves_from(game, state, takers, source, moves, found)
    if game.has_pairs:
        found = list_pairs(game, state, takers, moves, found)
    if can_deal(game, state):
        write_move(moves[found], DEAL, NONE, 0, 0)
        found += 1
    return found
