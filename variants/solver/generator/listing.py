"""Listing moves, compiled. `rules/listing.py` does the same from the description itself."""

from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.generator import records as r
from variants.solver.generator.conditions import meets_conditions, merci_is_due, narrowed_to
from variants.solver.generator.dealing import can_deal
from variants.solver.generator.piles import as_int, size_of, top_of


@inlined
def wanted(rulebook: Record, state: Record, pile: int) -> int:
    rule, size, onto = rulebook.pile[pile], size_of(state, pile), pile
    if rule.holds and size >= rule.holds:
        return 0
    if rule.builds_on == r.ON_ANY_COLUMN:
        faces = 0
        for column in range(rulebook.columns):
            faces |= rule.followers[top_of(state, column)] if size_of(state, column) else 0
        return faces
    if rule.builds_on == r.BESIDE_NEIGHBOUR and rule.left_neighbour != r.NONE:
        onto = as_int(rule.left_neighbour)
        if not size_of(state, onto):
            return 0
        size = 1
    is_start = not size or rule.builds_on == r.ON_ANYTHING
    faces = as_int(rule.starters if is_start else rule.followers[top_of(state, onto)])
    return faces & narrowed_to(rulebook, state, pile) if rule.is_narrowed else faces


@compiled
def find_wanted(rulebook: Record, state: Record, wants: Record) -> None:
    count = any_face = filled = 0
    for pile in range(rulebook.piles):
        filled |= (size_of(state, pile) > 0) << pile
    for target in range(rulebook.target_count):
        pile = as_int(rulebook.targets[target])
        faces = wanted(rulebook, state, pile)
        wants.pile[count], wants.wanted[count] = pile, faces
        count, any_face = count + (faces != 0), any_face | faces
    wants.count, wants.any_face, wants.filled = count, any_face, filled


@compiled
def longest_run(rulebook: Record, state: Record, target: int) -> int:
    room = 1
    for cell in range(rulebook.columns, rulebook.columns + rulebook.cells):
        room += not size_of(state, cell)
    for column in range(rulebook.columns):
        if column != target and rulebook.pile[column].doubles_room and not size_of(state, column):
            room = min(2 * room, rulebook.size)
    return room


@inlined
def takes_so_many(rulebook: Record, state: Record, target: int, at: int, count: int) -> bool:
    rule = rulebook.pile[target]
    if rule.at_once:
        fits = count == rule.at_once
        for above in range(at + 1, at + count * fits):
            fits &= rule.run[state.cards[above - 1]] >> state.cards[above] & 1 != 0
        return bool(fits)
    if rule.holds and size_of(state, target) + count > rule.holds:
        return False
    return count == 1 or not rule.needs_room or count <= longest_run(rulebook, state, target)


@inlined
def write_move(move: Record, source: int, target: int, count: int, face: int) -> None:
    move.source, move.target, move.count, move.face = source, target, count, face
    move.partner, move.turns = r.NONE, 0


@inlined
def is_free(rulebook: Record, wants: Record, pile: int) -> bool:
    rule = rulebook.pile[pile]
    is_filled = wants.filled >> pile & 1
    return bool(is_filled and rule.lift != r.LIFTS_NOTHING and not wants.filled & rule.covered_by)


@inlined
def moves_from(
    rulebook: Record, state: Record, wants: Record, source: int, moves: Array, found: int
) -> int:
    rule = rulebook.pile[source]
    bottom, end = as_int(state.start[source]), as_int(state.start[source + 1])
    for at in range(end - 1, bottom - 1, -1):
        card, count = as_int(state.cards[at]), end - at
        if count > 1:
            if card & r.FACE_DOWN or rule.lift == r.LIFTS_ONE_CARD:
                break
            if rule.lift == r.LIFTS_RUN and not rule.run[card] >> state.cards[at + 1] & 1:
                break
            if rule.lift >= r.LIFTS_ONE_CARD_OR_ALL and at != bottom:
                continue
        done = rule.alike | rule.barred
        for index in range(wants.count if wants.any_face >> card & 1 else 0):
            target = as_int(wants.pile[index])
            is_wanted = wants.wanted[index] >> card & 1 and not done >> target & 1
            if not (is_wanted and takes_so_many(rulebook, state, target, at, count)):
                continue
            if not rulebook.has_conditions or meets_conditions(
                rulebook, state, source, target, count
            ):
                write_move(moves[found], source, target, count, card)
                found, done = found + 1, done | rulebook.pile[target].alike
    return found


@compiled
def list_pairs(rulebook: Record, state: Record, wants: Record, moves: Array, found: int) -> int:
    earlier = 0  # the faces of the free cards so far
    for other in range(rulebook.piles):
        if is_free(rulebook, wants, other):
            face = top_of(state, other)
            partners = rulebook.partners[face] & earlier
            for one in range(other if partners else 0):
                may_pair = rulebook.pile[one].touches >> other & 1 and is_free(rulebook, wants, one)
                if may_pair and partners >> top_of(state, one) & 1:
                    write_move(moves[found], one, rulebook.first_home, 1, top_of(state, one))
                    moves[found].partner = other
                    found += 1
            earlier |= 1 << face
    return found


@compiled
def list_mercis(rulebook: Record, state: Record, wants: Record, moves: Array, found: int) -> int:
    for column in range(rulebook.columns if merci_is_due(rulebook, state) else 0):
        end = as_int(state.start[column + 1])
        for at in range(as_int(state.start[column]), end - 1):
            card = as_int(state.cards[at])
            if not card & r.FACE_DOWN and is_free(rulebook, wants, column):
                write_move(moves[found], column, column, end - at, card)
                found += 1
    return found


@compiled
def list_moves(rulebook: Record, state: Record, wants: Record, moves: Array) -> int:
    """Fills `moves` and returns how many. Any use of the stock comes last."""
    find_wanted(rulebook, state, wants)
    found = as_int(0)
    for source in range(rulebook.piles):
        if is_free(rulebook, wants, source):
            found = moves_from(rulebook, state, wants, source, moves, found)
    if rulebook.has_pairs:
        found = list_pairs(rulebook, state, wants, moves, found)
    if rulebook.has_merci:
        found = list_mercis(rulebook, state, wants, moves, found)
    if can_deal(rulebook, state):
        write_move(moves[found], r.DEAL, r.NONE, 0, 0)
        found += 1
    return found
