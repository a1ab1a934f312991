"""What can be seen of a position, as a list of features, compiled."""

from variants.cards import KING
from variants.solver.compiling import Record, compiled, inlined, record
from variants.solver.fair import feature_numbers as f
from variants.solver.general.bits import bit_count, lowest_bit
from variants.solver.general.records import IN_RUN
from variants.solver.generator.conditions import ONE_RANK
from variants.solver.generator.listing import wanted
from variants.solver.generator.piles import (
    as_int,
    cards_left,
    is_started_rightly,
    rank_at,
    size_of,
    top_of,
)
from variants.solver.generator.records import (
    BLANK,
    FACE,
    FACES,
    IN_ONE_DIRECTION,
    LIFTS_ANY_GROUP,
    LIFTS_LAST_CARD,
    LIFTS_NOTHING,
    LIFTS_ONE_CARD,
    NONE,
    PILES_IN_ORDER,
)
from variants.solver.limits import MOST_CARDS, MOST_PILES

MOST_LISTED = 5 * MOST_CARDS + 3 * MOST_PILES
OUTLOOK = record(
    ("targets", "i8", FACES),  # by card, those that it goes on or pairs with
    ("rank", "u1", FACES),  # from 0, for the base rank
    ("has_places", "?"),
    ("unseen", "i8", 2),  # the faces of which one is unseen, and of which more are
    ("distance", "u1", FACES),  # how many cards must go home before it
    # Those of the pile or position that was last looked at.
    ("listed", "u2", MOST_LISTED),
    ("count", "i8"),
    ("stage", "i8"),  # how much of the stock is left, from 0 to f.STAGES
)


@inlined
def add(outlook: Record, feature: int) -> None:
    outlook.listed[outlook.count] = feature
    outlook.count += 1


@inlined
def chosen_step(rulebook: Record, state: Record) -> int:
    """From one rank to the next, where the player has chosen a direction. Otherwise 0."""
    for home in range(rulebook.first_home, rulebook.first_home + rulebook.homes):
        if rulebook.pile[home].builds_on == IN_ONE_DIRECTION and size_of(state, home) > 1:
            first = as_int(state.start[home])
            return rank_at(state, first + 1) - rank_at(state, first) + KING
    return 0


@compiled
def measure_distances(rulebook: Record, outlook: Record, state: Record) -> None:
    for face in range(FACES):
        outlook.distance[face] = f.FAR
    first, end = rulebook.first_home, rulebook.first_home + rulebook.homes
    step, ends_in_columns = chosen_step(rulebook, state), rulebook.goal == PILES_IN_ORDER
    for home in range(
        0 if ends_in_columns else first, rulebook.columns if ends_in_columns else end
    ):
        rule, faces, passed = rulebook.pile[home], wanted(rulebook, state, home), 0
        room = f.FAR if ends_in_columns else rule.holds - size_of(state, home)
        for distance in range(min(f.FAR, room)):
            each, passed, faces = faces & ~passed, passed | faces, 0
            while each:
                face, each = lowest_bit(each), each & each - 1
                outlook.distance[face] = min(outlook.distance[face], distance)
                onward = ONE_RANK << 4 * ((face // 4 + step) % KING) if step else -1
                faces |= rule.followers[face] & onward


@inlined
def goes_home_singly(rulebook: Record) -> bool:
    home = rulebook.pile[rulebook.first_home]
    return bool(home.at_once == 1 and (home.holds or rulebook.goal == PILES_IN_ORDER))


@inlined
def list_column(rulebook: Record, plan: Record, outlook: Record, state: Record, pile: int) -> int:
    lift, bottom = rulebook.pile[pile].lift, as_int(state.start[pile])
    at, has_distances = as_int(state.start[pile + 1]) - 1, goes_home_singly(rulebook)
    top, runs, length, depth, above, targets = at, 0, 0, 0, 0, 0
    while at >= bottom and state.cards[at] & FACE != BLANK:
        face, link = state.cards[at] & FACE, f.ON_TABLE
        if at > bottom:
            under = state.cards[at - 1] & FACE
            link = f.ON_BLANK if under == BLANK else plan.link[face, under]
        if has_distances:
            is_blocked = above & plan.higher[face] != 0
            add(outlook, f.BURIED + (outlook.distance[face] * 6 + min(depth, 5)) * 2 + is_blocked)
        above, length = above | 1 << face, length + 1
        if link != IN_RUN or lift == LIFTS_ONE_CARD:
            targets |= outlook.targets[face] * (not depth or lift == LIFTS_ANY_GROUP)
            depth += 1
        if link != IN_RUN:
            rank, longest = as_int(outlook.rank[face]), min(length, KING) - 1
            add(outlook, f.RUN + link)
            add(outlook, f.RUN_LIES + (rank * 6 + link) * 4 + min(runs, 3))
            add(outlook, f.RUN_SPANS + rank * KING + longest)
            add(outlook, f.RUN_LENGTH + longest * 4 + min(runs, 3))
            runs, length = runs + 1, 0
        at -= 1
    blanks = at + 1 - bottom
    add(outlook, f.COLUMN_BLANKS + min(blanks, 6) * 2 + (blanks and not runs))
    add(outlook, f.COLUMN_SHAPE + min(blanks, 6) * 7 + min(runs, 6))
    if runs:
        add(outlook, f.ON_TOP + outlook.rank[state.cards[top]] * 2 + (runs == 1))
    return targets


@inlined
def list_spare(rulebook: Record, plan: Record, outlook: Record, state: Record, pile: int) -> int:
    bottom, end = as_int(state.start[pile]), as_int(state.start[pile + 1])
    kind = 0 if pile == rulebook.stock else 1 if pile == rulebook.waste else 2
    is_spent = kind and rulebook.pile[pile].lift == LIFTS_NOTHING
    held_up = 0
    for at in range(max(bottom, end - 1) if is_spent else bottom, end):
        face, reach = state.cards[at] & FACE, as_int(end - 1 - at)
        if face == BLANK:
            if kind:
                add(outlook, f.SPARE_BLANK + (not reach))
            continue
        if kind < 2 and plan.reaches_through_stock:  # by its place in a turn of a new pass
            turned = at + 1 - bottom if kind else size_of(state, rulebook.waste) + end - at
            kind_here, reach = 0, min(turned % rulebook.lot, 3)
        else:
            kind_here, reach = kind, min(reach, 2) + (reach > 5)
            if kind == 1 and at > bottom:
                add(outlook, f.SPARE_ORDER + plan.link[face, state.cards[at - 1] & FACE])
            elif kind == 2 and at > bottom and state.cards[at - 1] & FACE != BLANK:
                link = plan.link[face, state.cards[at - 1] & FACE]
                add(outlook, f.RESERVE_ORDER + link * 2 + (held_up >> face & 1))
            held_up |= plan.higher[face]
        add(outlook, f.SPARE_RANK + (kind_here * KING + outlook.rank[face]) * 4 + reach)
        add(
            outlook, f.SPARE_WANTED + (kind_here * (f.FAR + 1) + outlook.distance[face]) * 4 + reach
        )
    is_free = end > bottom and rulebook.pile[pile].lift != LIFTS_NOTHING
    return as_int(outlook.targets[top_of(state, pile)]) if is_free else 0


@inlined
def is_covered(rulebook: Record, state: Record, pile: int) -> bool:
    covers = rulebook.pile[pile].covered_by
    while covers and not size_of(state, lowest_bit(covers)):
        covers &= covers - 1
    return bool(covers)


@inlined
def list_place(rulebook: Record, outlook: Record, state: Record, place: int) -> int:
    is_filled, left = size_of(state, place), as_int(rulebook.pile[place].left_neighbour)
    if left != NONE and rulebook.pile[place].holds:
        state_in_row = as_int(wanted(rulebook, state, place) != 0)
        if is_filled:
            followers = rulebook.pile[place].followers[top_of(state, left)] * size_of(state, left)
            state_in_row = 2 + (followers >> top_of(state, place) & 1)
        add(outlook, f.PLACE_IN_ROW + min(place % rulebook.row_length, KING - 1) * 4 + state_in_row)
    if rulebook.goal == PILES_IN_ORDER and (
        not is_filled or is_started_rightly(rulebook, state, place)
    ):
        add(outlook, f.RIGHT_START + min(is_filled, 4))
        return 0
    if not is_filled:
        return 0
    face, covered = top_of(state, place), is_covered(rulebook, state, place)
    add(outlook, f.PLACE_FILLED + place)
    add(outlook, f.PLACE_HOLDS + (KING if face == BLANK else outlook.rank[face]) * 2 + covered)
    if face != BLANK and goes_home_singly(rulebook):
        has_twin = False
        for at in range(state.start[place]):
            has_twin |= state.cards[at] == face
        add(outlook, f.PLACE_WANTED + outlook.distance[face] * 2 + has_twin)
    return as_int(outlook.targets[face]) * (not covered)


@compiled
def list_pile(rulebook: Record, plan: Record, outlook: Record, state: Record, pile: int) -> int:
    """Returns the faces on which its free cards could be played."""
    if rulebook.first_home <= pile < rulebook.first_home + rulebook.homes:
        if rulebook.pile[pile].holds > KING:
            add(outlook, f.LONG_HOME + KING * size_of(state, pile) // rulebook.pile[pile].holds)
        return 0
    if pile >= rulebook.columns:
        return list_spare(rulebook, plan, outlook, state, pile)
    if outlook.has_places:
        return list_place(rulebook, outlook, state, pile)
    return list_column(rulebook, plan, outlook, state, pile)


@inlined
def shows_a_blank(rulebook: Record, state: Record, pile: int) -> bool:
    """Whether a card lies free on it, which the player would now see."""
    if not size_of(state, pile) or top_of(state, pile) != BLANK:
        return False
    lift = rulebook.pile[pile].lift
    is_hidden = pile == rulebook.stock and lift == LIFTS_NOTHING
    is_hidden |= lift == LIFTS_LAST_CARD and size_of(state, pile) > 1
    return not (is_hidden or is_covered(rulebook, state, pile))


@inlined
def share_of_unseen(outlook: Record, faces: int) -> int:
    """From 0 for none to 8 for all."""
    one, more = outlook.unseen[0], outlook.unseen[1]
    found = bit_count(faces & one) + bit_count(faces & more)
    return as_int((8 * found - 1) // (bit_count(one) + bit_count(more)) + 1) if found else 0


@compiled
def list_whole(rulebook: Record, outlook: Record, state: Record, targets: int) -> int:
    """What belongs to no one pile. Returns how many blanks are on show."""
    shown = spaces = fitting = 0
    for pile in range(rulebook.piles):
        shown += shows_a_blank(rulebook, state, pile)
        spaces += pile < rulebook.columns and not size_of(state, pile)
    for target in range(rulebook.target_count if outlook.unseen[0] else 0):
        pile = as_int(rulebook.targets[target])
        if size_of(state, pile) or pile >= rulebook.first_home:
            fitting |= wanted(rulebook, state, pile) * (rulebook.pile[pile].at_once <= 1)
    news = min(shown, 3)
    add(outlook, f.ALWAYS)
    add(outlook, f.CARDS_LEFT + 26 * cards_left(rulebook, state) // rulebook.size)
    in_stock = size_of(state, rulebook.stock) if rulebook.stock != NONE else 0
    stage = outlook.stage = min(
        (2 * f.STAGES * in_stock + rulebook.size - 1) // rulebook.size, f.STAGES
    )
    add(outlook, f.STOCK_LEFT + min(state.redeals, 2) * (f.STAGES + 1) + stage)
    add(outlook, f.SPACES + min(spaces, 4) * 4 + news)
    add(outlook, f.FITTING + share_of_unseen(outlook, fitting) * 4 + news)
    add(outlook, f.HELPING + share_of_unseen(outlook, targets) * 4 + news)
    return shown


@compiled
def list_unseen(outlook: Record) -> None:
    for copies in range(2):
        faces = outlook.unseen[copies]
        while faces:
            add(outlook, f.UNSEEN_RANK + outlook.rank[lowest_bit(faces)])
            faces &= faces - 1


@compiled
def list_all(rulebook: Record, plan: Record, outlook: Record, state: Record) -> None:
    outlook.count = targets = 0
    measure_distances(rulebook, outlook, state)
    list_unseen(outlook)
    for pile in range(rulebook.piles):
        targets |= list_pile(rulebook, plan, outlook, state, pile)
    list_whole(rulebook, outlook, state, as_int(targets))
