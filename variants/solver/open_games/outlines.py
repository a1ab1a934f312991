"""Proving losses in an easier game.

An outline keeps only the foundations and how much of each root column is still in place. Every
other card is loose, and it is forgotten where: it is enough that the loose cards could all be
lodged, on targets, in spaces or in cells. Each real move is a move between outlines, or none, so an
outline that cannot be won holds no state that can.
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.open_games import records as r
from variants.solver.open_games.moving import fits_home, is_safe

# Unsigned, because the product overflows, and Numba assumes that signed ones never do.
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


@compiled
def count_kept(root: Record, state: Record, column: int) -> int:
    """How many of a root column's cards still lie as they did, wherever that pile now stands."""
    kept, beneath = 0, r.TABLE
    while kept < root.length[column] and state.under[root.cards[column, kept]] == beneath:
        beneath = root.cards[column, kept]
        kept += 1
    return kept


@compiled
def trace_outline(state: Record, outline: Record) -> None:
    for column in range(r.MOST_COLUMNS):
        outline.kept[column] = state.kept[column]
    for suit in range(4):
        outline.height[suit] = state.height[suit]


@inlined
def find_group(rulebook: Record, root: Record, outline: Record, groups: Array) -> int:
    """An outline's place in a hash table. The key is exact: one digit for each pile."""
    key = 1
    for column in range(rulebook.columns):
        key = key * (root.length[column] + 1) + outline.kept[column]
    for suit in range(4):
        key = key * 14 + outline.height[suit]
    mask = len(groups) - 1
    slot = int(np.int64(np.uint64(key) * SCRAMBLE >> np.uint64(40))) & mask
    while groups[slot].key != key and groups[slot].key != 0:
        slot = (slot + 1) & mask
    groups[slot].key = key
    return slot


@compiled
def is_in_place(root: Record, outline: Record, card: int) -> bool:
    return bool(root.depth_of[card] < outline.kept[root.column_of[card]])


@compiled
def count_lodgings(rulebook: Record, root: Record, outline: Record) -> None:
    for kind in range(r.NO_KIND + 1):
        outline.homeless[kind] = 0
    for card in range(r.CARDS):
        is_loose = card >> 2 >= outline.height[card & 3] and not is_in_place(root, outline, card)
        if is_loose and not root.in_reserve >> card & 1:
            outline.homeless[rulebook.kind[card]] += 1
            outline.homeless[rulebook.takes[card]] -= 1
    outline.spaces = 0
    for column in range(rulebook.columns):
        if outline.kept[column]:
            outline.homeless[rulebook.takes[root.cards[column, outline.kept[column] - 1]]] -= 1
        else:
            outline.spaces += rulebook.refills
    outline.king_overflow, outline.overflow = outline.homeless[r.FIRST_KING], 0
    for kind in range(r.FIRST_KING):
        outline.overflow += max(outline.homeless[kind], 0)


@compiled
def has_room_by_borrowing(
    rulebook: Record, root: Record, outline: Record, card: int, needs_lodging: bool
) -> bool:
    """A card of the reserves needs lodging only while it is a target. Using one is never worse."""
    for kind in range(r.NO_KIND + 1):
        outline.trial[kind] = outline.homeless[kind]
    outline.trial[rulebook.takes[card]] += not root.in_reserve >> card & 1
    outline.trial[rulebook.kind[card]] += needs_lodging
    overflow = 0
    for lent in range(r.CARDS):
        is_there = root.in_reserve >> lent & 1 and lent >> 2 >= outline.height[lent & 3]
        if is_there and lent != card and outline.trial[rulebook.takes[lent]] > 0:
            outline.trial[rulebook.takes[lent]] -= 1
            outline.trial[rulebook.kind[lent]] += 1
    for kind in range(r.FIRST_KING):
        overflow += max(outline.trial[kind], 0)
    if rulebook.kings_only and overflow:
        return False
    return bool(overflow + outline.trial[r.FIRST_KING] <= outline.spaces)


@compiled
def has_room(
    rulebook: Record, root: Record, outline: Record, card: int, needs_lodging: bool
) -> bool:
    """Whether all the loose cards can be lodged with none on `card`, and it too if need be."""
    if rulebook.has_reserves:
        return has_room_by_borrowing(rulebook, root, outline, card, needs_lodging)
    takes, kind = rulebook.takes[card], rulebook.kind[card]
    overflow = outline.overflow + (takes != r.NO_KIND and outline.homeless[takes] >= 0)
    kings = outline.king_overflow + (needs_lodging and kind == r.FIRST_KING)
    overflow += needs_lodging and kind != r.FIRST_KING and outline.homeless[kind] >= 0
    if rulebook.kings_only:
        return bool(overflow + max(kings - outline.spaces, 0) <= rulebook.cells)
    return bool(overflow + kings <= rulebook.cells + outline.spaces)


@compiled
def next_for_home(root: Record, outline: Record, suit: int) -> int:
    """The card that a foundation needs, if it is loose or on top of its column; otherwise -1."""
    card: int = 4 * outline.height[suit] + suit
    if card >= r.CARDS or root.depth_of[card] + 1 < outline.kept[root.column_of[card]]:
        return -1
    return card


@compiled
def wanted_cards(rulebook: Record, root: Record, outline: Record) -> int:
    """A bit for each card that could leave its place, or go home, if it were uncovered."""
    count_lodgings(rulebook, root, outline)
    wanted = 0
    for column in range(rulebook.columns):
        if outline.kept[column]:
            card = root.cards[column, outline.kept[column] - 1]
            wanted |= has_room(rulebook, root, outline, card, True) << card
    for suit in range(4):
        card = next_for_home(root, outline, suit)
        if card >= 0:
            wanted |= has_room(rulebook, root, outline, card, False) << card
    return wanted


@compiled
def is_idle_move(rulebook: Record, root: Record, state: Record, source: int, wanted: int) -> bool:
    """Whether taking from a column neither frees a wanted card nor works towards a space."""
    card = state.top[source]
    while card != r.TABLE:
        if wanted >> card & 1:
            return False
        if is_in_place(root, state, card):
            return True
        card = state.under[card]
    return not rulebook.refills


@compiled
def send_home(root: Record, outline: Record, card: int) -> None:
    outline.kept[root.column_of[card]] -= is_in_place(root, outline, card)
    outline.height[card & 3] += 1


@compiled
def send_safe_cards_home(rulebook: Record, root: Record, outline: Record) -> None:
    """Sound here too: their followers can all go home, so these cards need never hold one."""
    suit = 0
    while suit < 4:
        card = next_for_home(root, outline, suit)
        if card >= 0 and is_safe(rulebook, outline.height, card):
            send_home(root, outline, card)
            suit = 0
        else:
            suit += 1


@compiled
def is_deadlocked(rulebook: Record, root: Record, outline: Record) -> bool:
    """Without refills or cells. Uses up the outline.

    Pretends that a target, once seen, takes any number of cards for ever. That only adds freedom,
    so cards that cannot be released even then never will be.
    """
    placeable = 0  # a bit for each kind of card that has somewhere to go
    for card in range(r.CARDS):
        if card >> 2 >= outline.height[card & 3] and not is_in_place(root, outline, card):
            placeable |= 1 << rulebook.takes[card]
    before = -1
    while True:
        for column in range(rulebook.columns):
            while outline.kept[column]:
                card = root.cards[column, outline.kept[column] - 1]
                placeable |= 1 << rulebook.takes[card]
                if not (placeable >> rulebook.kind[card] & 1 or fits_home(outline.height, card)):
                    break
                outline.kept[column] -= 1
        left = 0
        for suit in range(4):
            card = 4 * outline.height[suit] + suit
            while card < r.CARDS and not is_in_place(root, outline, card):
                outline.height[suit] += 1
                card += 4
            left += 13 - outline.height[suit]
        for column in range(rulebook.columns):
            left += outline.kept[column]
        progress = left + (placeable << 8)
        if left == 0 or progress == before:
            return left > 0
        before = progress


@compiled
def try_choice(rulebook: Record, root: Record, outline: Record, choice: int) -> bool:
    """Makes a move if it can: first lifting each column's top card, then each foundation move."""
    if choice < rulebook.columns:
        if not outline.kept[choice]:
            return False
        if not has_room(
            rulebook, root, outline, root.cards[choice, outline.kept[choice] - 1], True
        ):
            return False
        outline.kept[choice] -= 1
        return True
    card = next_for_home(root, outline, choice - rulebook.columns)
    if card < 0 or not has_room(rulebook, root, outline, card, False):
        return False
    send_home(root, outline, card)
    return True


@compiled
def enter(rulebook: Record, root: Record, path: Array, depth: int, groups: Array) -> int:
    """Prepares path[depth] to be explored, and returns what is already known of its fate."""
    outline = path[depth]
    send_safe_cards_home(rulebook, root, outline)
    if outline.height[0] + outline.height[1] + outline.height[2] + outline.height[3] == r.CARDS:
        return r.HOPEFUL
    outline.group, outline.next_choice = find_group(rulebook, root, outline, groups), 0
    group = groups[outline.group]
    can_deadlock = not (rulebook.refills or rulebook.cells)
    if group.fate == r.UNDECIDED and rulebook.finds_deadlocks and can_deadlock:
        path[depth + 1] = outline
        if is_deadlocked(rulebook, root, path[depth + 1]):
            group.fate = r.HOPELESS
    if group.fate == r.UNDECIDED:
        count_lodgings(rulebook, root, outline)
    return int(group.fate)


@compiled
def judge(
    rulebook: Record, root: Record, path: Array, groups: Array, budget: int
) -> tuple[int, int]:
    """The fate of the outline in path[0], by depth-first search, and the outlines that it took.

    Every move takes a card out of place or home, so the search cannot go round in circles.
    """
    fate, tried, depth = enter(rulebook, root, path, 0, groups), 1, 0
    while fate == r.UNDECIDED and rulebook.pools_cards and tried < budget:
        outline = path[depth]
        if outline.next_choice == rulebook.columns + 4:
            groups[outline.group].fate = r.HOPELESS
            depth -= 1
            fate = r.HOPELESS if depth < 0 else r.UNDECIDED
            continue
        outline.next_choice += 1
        path[depth + 1] = outline
        if not try_choice(rulebook, root, path[depth + 1], outline.next_choice - 1):
            continue
        tried += 1
        known = enter(rulebook, root, path, depth + 1, groups)
        if known == r.UNDECIDED:
            depth += 1
        elif known == r.HOPEFUL:
            for step in range(depth + 1):
                groups[path[step].group].fate = r.HOPEFUL
            fate = r.HOPEFUL
    return fate, tried
