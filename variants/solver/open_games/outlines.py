"""Proving losses in an easier game.

An outline keeps only the foundations and how much of each root column is still in place. Every
other card is loose, and it is forgotten where: it is enough that the loose cards could all be
lodged, on hosts, in spaces or in cells. Each real move is a move between outlines, or none, so an
outline that cannot be won holds no state that can.
"""

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined
from variants.solver.open_games.moving import fits_home, is_safe
from variants.solver.open_games.records import (
    CARDS,
    FIRST_KING,
    HOPEFUL,
    HOPELESS,
    MOST_COLUMNS,
    NO_KIND,
    TABLE,
    UNDECIDED,
)

# Unsigned, because the product overflows, and Numba assumes that signed ones never do.
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


@compiled
def count_kept(root: Record, state: Record, column: int) -> int:
    """How many of a root column's cards still lie as they did, wherever that pile now stands."""
    kept, beneath = 0, TABLE
    while kept < root.length[column] and state.under[root.cards[column, kept]] == beneath:
        beneath = root.cards[column, kept]
        kept += 1
    return kept


@compiled
def trace_outline(state: Record, outline: Record) -> None:
    for column in range(MOST_COLUMNS):
        outline.kept[column] = state.kept[column]
    for suit in range(4):
        outline.height[suit] = state.height[suit]


@inlined
def find_group(rules: Record, root: Record, outline: Record, groups: Array) -> int:
    """An outline's place in a hash table. The key is exact: one digit for each pile."""
    key = 1
    for column in range(rules.columns):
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
def count_lodgings(rules: Record, root: Record, outline: Record) -> None:
    for kind in range(NO_KIND + 1):
        outline.homeless[kind] = 0
    for card in range(CARDS):
        if card >> 2 >= outline.height[card & 3] and not is_in_place(root, outline, card):
            outline.homeless[rules.kind[card]] += 1
            outline.homeless[rules.takes[card]] -= 1
    outline.spaces = 0
    for column in range(rules.columns):
        if outline.kept[column]:
            outline.homeless[rules.takes[root.cards[column, outline.kept[column] - 1]]] -= 1
        else:
            outline.spaces += rules.refills
    outline.king_overflow, outline.overflow = outline.homeless[FIRST_KING], 0
    for kind in range(FIRST_KING):
        outline.overflow += max(outline.homeless[kind], 0)


@compiled
def has_room(rules: Record, outline: Record, card: int, needs_lodging: bool) -> bool:
    """Whether all the loose cards can be lodged with none on `card`, and it too if need be."""
    takes, kind = rules.takes[card], rules.kind[card]
    overflow = outline.overflow + (takes != NO_KIND and outline.homeless[takes] >= 0)
    kings = outline.king_overflow + (needs_lodging and kind == FIRST_KING)
    overflow += needs_lodging and kind != FIRST_KING and outline.homeless[kind] >= 0
    if rules.kings_only:
        return bool(overflow + max(kings - outline.spaces, 0) <= rules.cells)
    return bool(overflow + kings <= rules.cells + outline.spaces)


@compiled
def next_for_home(root: Record, outline: Record, suit: int) -> int:
    """The card that a foundation needs, if it is loose or on top of its column; otherwise -1."""
    card: int = 4 * outline.height[suit] + suit
    if card >= CARDS or root.depth_of[card] + 1 < outline.kept[root.column_of[card]]:
        return -1
    return card


@compiled
def wanted_cards(rules: Record, root: Record, outline: Record) -> int:
    """A bit for each card that could leave its place, or go home, if it were uncovered."""
    count_lodgings(rules, root, outline)
    wanted = 0
    for column in range(rules.columns):
        if outline.kept[column]:
            card = root.cards[column, outline.kept[column] - 1]
            wanted |= has_room(rules, outline, card, True) << card
    for suit in range(4):
        card = next_for_home(root, outline, suit)
        if card >= 0:
            wanted |= has_room(rules, outline, card, False) << card
    return wanted


@compiled
def is_idle_move(rules: Record, root: Record, state: Record, source: int, wanted: int) -> bool:
    """Whether taking from a column neither frees a wanted card nor works towards a space."""
    card = state.top[source]
    while card != TABLE:
        if wanted >> card & 1:
            return False
        if is_in_place(root, state, card):
            return True
        card = state.under[card]
    return not rules.refills


@compiled
def send_home(root: Record, outline: Record, card: int) -> None:
    outline.kept[root.column_of[card]] -= is_in_place(root, outline, card)
    outline.height[card & 3] += 1


@compiled
def send_safe_cards_home(rules: Record, root: Record, outline: Record) -> None:
    """Sound here too: their guests can all go home, so these cards need never host one."""
    suit = 0
    while suit < 4:
        card = next_for_home(root, outline, suit)
        if card >= 0 and is_safe(rules, outline.height, card):
            send_home(root, outline, card)
            suit = 0
        else:
            suit += 1


@compiled
def is_deadlocked(rules: Record, root: Record, outline: Record) -> bool:
    """Without refills or cells. Uses up the outline.

    Pretends that a host, once seen, takes any number of cards for ever. That only adds freedom,
    so cards that cannot be released even then never will be.
    """
    hosted = 0  # a bit for each kind of card that has somewhere to go
    for card in range(CARDS):
        if card >> 2 >= outline.height[card & 3] and not is_in_place(root, outline, card):
            hosted |= 1 << rules.takes[card]
    before = -1
    while True:
        for column in range(rules.columns):
            while outline.kept[column]:
                card = root.cards[column, outline.kept[column] - 1]
                hosted |= 1 << rules.takes[card]
                if not (hosted >> rules.kind[card] & 1 or fits_home(outline.height, card)):
                    break
                outline.kept[column] -= 1
        left = 0
        for suit in range(4):
            card = 4 * outline.height[suit] + suit
            while card < CARDS and not is_in_place(root, outline, card):
                outline.height[suit] += 1
                card += 4
            left += 13 - outline.height[suit]
        for column in range(rules.columns):
            left += outline.kept[column]
        progress = left + (hosted << 8)
        if left == 0 or progress == before:
            return left > 0
        before = progress


@compiled
def try_choice(rules: Record, root: Record, outline: Record, choice: int) -> bool:
    """Makes a move if it can: first lifting each column's top card, then each foundation move."""
    if choice < rules.columns:
        if not outline.kept[choice]:
            return False
        if not has_room(rules, outline, root.cards[choice, outline.kept[choice] - 1], True):
            return False
        outline.kept[choice] -= 1
        return True
    card = next_for_home(root, outline, choice - rules.columns)
    if card < 0 or not has_room(rules, outline, card, False):
        return False
    send_home(root, outline, card)
    return True


@compiled
def enter(rules: Record, root: Record, path: Array, depth: int, groups: Array) -> int:
    """Prepares path[depth] to be explored, and returns what is already known of its fate."""
    outline = path[depth]
    send_safe_cards_home(rules, root, outline)
    if outline.height[0] + outline.height[1] + outline.height[2] + outline.height[3] == CARDS:
        return HOPEFUL
    outline.group, outline.next_choice = find_group(rules, root, outline, groups), 0
    group = groups[outline.group]
    if group.fate == UNDECIDED and rules.finds_deadlocks and not (rules.refills or rules.cells):
        path[depth + 1] = outline
        if is_deadlocked(rules, root, path[depth + 1]):
            group.fate = HOPELESS
    if group.fate == UNDECIDED:
        count_lodgings(rules, root, outline)
    return int(group.fate)


@compiled
def judge(rules: Record, root: Record, path: Array, groups: Array, budget: int) -> tuple[int, int]:
    """The fate of the outline in path[0], by depth-first search, and the outlines that it took.

    Every move takes a card out of place or home, so the search cannot go round in circles.
    """
    fate, tried, depth = enter(rules, root, path, 0, groups), 1, 0
    while fate == UNDECIDED and rules.pools_cards and tried < budget:
        outline = path[depth]
        if outline.next_choice == rules.columns + 4:
            groups[outline.group].fate = HOPELESS
            depth -= 1
            fate = HOPELESS if depth < 0 else UNDECIDED
            continue
        outline.next_choice += 1
        path[depth + 1] = outline
        if not try_choice(rules, root, path[depth + 1], outline.next_choice - 1):
            continue
        tried += 1
        known = enter(rules, root, path, depth + 1, groups)
        if known == UNDECIDED:
            depth += 1
        elif known == HOPEFUL:
            for step in range(depth + 1):
                groups[path[step].group].fate = HOPEFUL
            fate = HOPEFUL
    return fate, tried
