"""Listing and making moves, compiled."""

from variants.solver.alternating_colours import records as r
from variants.solver.compiling import Record, compiled, inlined
from variants.solver.general.bits import bit_count, lowest_bit
from variants.solver.generator.piles import as_int


@inlined
def free_targets(node: Record) -> int:
    """Both of each pair of twins that has more cards face up than cards lying on them."""
    targets, followers = node.face_up, (node.face_up & ~node.anchors & ~r.KINGS) << 4
    one_spare = (targets | targets >> 1) & ~(followers | followers >> 1)
    both_spare = targets & targets >> 1 & ~(followers & followers >> 1)
    return as_int(3 * ((one_spare | both_spare) & r.FIRST_TWINS))


@inlined
def in_this_pass(deal: Record, node: Record) -> int:
    """A bit for each size of the waste that turning can bring about before it is turned over."""
    return as_int(deal.turn_ends << node.turned | 1 << bit_count(node.talon_left))


@inlined
def within_reach(deal: Record, node: Record) -> int:
    """The cards that turning the stock can bring to the top of the waste."""
    if deal.in_any_order:
        return as_int(node.in_talon)
    depths = in_this_pass(deal, node) | deal.turn_ends * (node.redeals > 0 or not deal.passes)
    reached, left = 0, node.talon_left
    while left:
        card, left, depths = deal.talon[lowest_bit(left)], left & left - 1, depths >> 1
        reached |= (depths & 1) << card
    return reached


@inlined
def safe_cards(deal: Record, node: Record, cards: int) -> int:
    """See `safe_cards.safe_heights`."""
    safe = 0
    while cards:
        card, cards, is_safe = lowest_bit(cards), cards & cards - 1, True
        for suit in range(4):
            is_safe &= node.height[suit] >= deal.safe_at[card, suit]
        safe |= is_safe << card
    return safe


@inlined
def add_moves(node: Record, kind: int, cards: int) -> None:
    while cards:
        node.moves[node.untried], cards = 64 * kind + lowest_bit(cards), cards & cards - 1
        node.untried += 1


@compiled
def list_moves(deal: Record, progress: Record, node: Record) -> None:
    """Some moves can always be put off until just before the move that needs them.

    These are a card from the talon to a column, and the emptying of a column; and, where the order
    of the talon does not matter, a card from it to a foundation. Only such a use may follow them.
    """
    wanted = tops = 0
    for suit in range(4):
        wanted |= deal.bit[suit, node.height[suit] + 1]
        tops |= deal.bit[suit, node.height[suit]]
    targets, reached, purpose = free_targets(node), within_reach(deal, node), node.purpose
    has_space = bit_count(node.anchors | node.face_up & r.KINGS) < deal.columns
    placeable = targets >> 4 | r.KINGS * has_space
    lone = 0  # anchors with nothing beneath them
    for column in range(deal.columns):
        lone |= (node.dealt_left[column] == 1) << deal.dealt[column, 0]

    uncover, home = node.anchors & placeable, node.face_up & targets & wanted
    to_column, talon_home, back = reached & placeable, reached & wanted, tops & placeable
    node.untried = 0
    if progress.waits_for_a_use and has_space:
        uncover &= ~lone
    if progress.sends_safe_cards:
        back &= ~safe_cards(deal, node, back)
        safe = safe_cards(deal, node, home | talon_home * deal.in_any_order)
        safe |= home * progress.always_sends_home
        if safe and purpose == r.ANYTHING:
            add_moves(node, r.SEND_HOME if safe & -safe & home else r.TALON_HOME, safe & -safe)
            return
    if purpose == r.A_SPACE:
        uncover, to_column, back = uncover & r.KINGS, to_column & r.KINGS, back & r.KINGS
        home = talon_home = 0
    elif purpose >= r.NEXT_OF_SUIT:
        following = deal.bit[purpose - r.NEXT_OF_SUIT, node.height[purpose - r.NEXT_OF_SUIT] + 1]
        # It is covered until its twin takes over its follower.
        is_covered = following & node.face_up & ~targets != 0
        uncover, to_column, back = uncover & lone * is_covered, to_column * is_covered, 0
        home, talon_home = home & following, talon_home & following
    elif purpose != r.ANYTHING:
        twins = 3 << 2 * (purpose - 1)
        frees_its_twin = node.face_up & twins == twins
        home, back = home & twins * frees_its_twin, back & twins >> 4
        if deal.in_any_order:
            uncover, to_column, talon_home = uncover & twins >> 4, to_column & twins >> 4, 0
        else:  # a move from the talon cannot be put off past another, nor past what that needs
            uncover &= twins >> 4 | lone

    add_moves(node, r.TAKE_BACK, back * (not progress.never_takes_back))
    add_moves(node, r.UNCOVER, uncover & lone)
    awaited = (node.anchors & ~placeable) << 4
    awaited = 3 * ((awaited | awaited >> 1) & r.FIRST_TWINS) & r.EVERY_CARD
    add_moves(node, r.TALON_TO_COLUMN, to_column & ~awaited)
    add_moves(node, r.TALON_HOME, talon_home)
    add_moves(node, r.SEND_HOME, home & ~node.anchors)
    add_moves(node, r.TALON_TO_COLUMN, to_column & awaited)
    add_moves(node, r.UNCOVER, uncover & ~lone)
    add_moves(node, r.SEND_HOME, home & node.anchors)


@inlined
def cards_freed(deal: Record, column: int, dealt_left: int) -> int:
    """By moving a column's anchor. A King turned up on the table is as good as moved there."""
    return 2 if dealt_left == 2 and r.KINGS >> deal.dealt[column, 0] & 1 else 1


@inlined
def lift_anchor(deal: Record, node: Record, card: int) -> bool:
    """Returns whether a card lay beneath it."""
    column = deal.place[card]
    left = as_int(node.dealt_left[column]) - 1
    freed = cards_freed(deal, column, left + 1)
    node.anchors ^= 1 << card
    node.dealt_left[column] -= freed
    node.counts -= deal.radix[column] * freed
    if left:
        node.face_up |= 1 << deal.dealt[column, left - 1]
        node.anchors |= (freed == 1) << deal.dealt[column, left - 1]
    return left > 0


@inlined
def make_move(deal: Record, node: Record, move: int, waits_for_a_use: bool) -> None:
    kind, card, purpose = move >> 6, move & 63, r.ANYTHING
    if kind in (r.TALON_TO_COLUMN, r.TALON_HOME):
        index = deal.place[card]
        turned = bit_count(node.talon_left & (1 << index) - 1)
        if deal.passes:
            node.redeals -= not in_this_pass(deal, node) >> turned + 1 & 1
        elif deal.turn_ends >> turned & 1 or not node.talon_left >> index + 1:
            turned = 0
        node.in_talon ^= 1 << card
        node.talon_left ^= 1 << index
        node.turned = turned
    if kind == r.UNCOVER:
        purpose = r.ANYTHING if lift_anchor(deal, node, card) else r.A_SPACE
    elif kind == r.TALON_TO_COLUMN:
        node.face_up, purpose = node.face_up | 1 << card, 1 + card // 2
    elif kind == r.TAKE_BACK:
        node.face_up |= 1 << card
        node.height[deal.suit[card]] -= 1
    else:
        node.face_up &= ~(1 << card)
        node.height[deal.suit[card]] += 1
        if node.anchors >> card & 1:
            lift_anchor(deal, node, card)
        elif kind == r.TALON_HOME and deal.in_any_order and not safe_cards(deal, node, 1 << card):
            purpose = r.NEXT_OF_SUIT + deal.suit[card]
    node.purpose = purpose * waits_for_a_use
