"""Best-first search for the best position that the seen cards allow, compiled.

Unseen cards are blanks, which cannot be moved or built on. The search carries on past a move that
uncovers one, to learn what else the line would allow, and stops short of a deal of more.
"""

from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.fair.judging import JUDGE, output, take_in_parent, take_in_unseen, worth_of
from variants.solver.general.appraising import appraise, make_child, mixed
from variants.solver.general.choices import list_choices
from variants.solver.general.records import CHILD, IN_RUN, WORK
from variants.solver.generator.dealing import can_deal
from variants.solver.generator.piles import as_int, cards_left, size_of
from variants.solver.generator.records import (
    BLANK,
    DEAL,
    DEAL_ROUND,
    LIFTS_RUN,
    MOVE,
    NONE,
    REDEAL_FANS,
    REDEAL_ROWS,
    STATE,
)

PLACE_BITS = 24  # an entry of the heap is a cost, then a place among the nodes
NOWHERE = -1
WIN = 1 << 20  # a worth above any other
# Taken from a line's worth, so that it is short and finds things out early.
MOVE_TOLL, MOVE_TOLL_BEFORE_NEWS = 2, 68
MERCI_TOLL = 4096  # which is kept until it gains much, or nothing else is left
# These only order the search.
DEPTH_COST, NEWS_COST, SPACE_COST = 150, 1500, 1 << 16
FILLING = 300  # positions, to fill the spaces that bar a deal

NODE = record(
    ("state", STATE),
    ("move", MOVE),
    ("shows_a_card", "?"),
    ("is_an_end", "?"),
    ("before", "i4"),
    ("depth", "i4"),
    ("toll", "i4"),  # of the moves that lead to it
    ("worth", "i4"),
)
SEARCH = record(
    ("judge", JUDGE),
    ("work", WORK),
    ("effort", "i8"),  # positions for each plan
    ("second_look", "i8"),  # and when that finds nothing, or nothing but to deal
    ("noise", "i8"),  # the most that is added to a worth, for a player who errs
    ("seed", "i8"),  # of that noise
    ("salt", "i8"),  # of the keys, so that their table need not be cleared
    ("stored", "i8"),
    ("waiting", "i8"),
    ("best", "i8"),  # the node at which the plan ends
    ("plays_on", "?"),  # through a seen stock or a redeal, though that is worth no more
    ("last_resort", "i8"),  # the best node that does so, and sends a card home
    ("keeps_runs", "?"),
    ("has_kept_a_run", "?"),
    ("fills_spaces", "?"),
)


@inlined
def push(heap: Array, at: int, entry: int) -> None:
    while at and heap[(at - 1) // 2] > entry:
        heap[at], at = heap[(at - 1) // 2], (at - 1) // 2
    heap[at] = entry


@inlined
def pop(heap: Array, last: int) -> int:
    first, at = as_int(heap[0]), as_int(0)
    while 2 * at + 1 < last:
        below = 2 * at + 1
        below += below + 1 < last and heap[below + 1] < heap[below]
        heap[at], at = heap[below], below
    push(heap, at, heap[last])
    return first


@inlined
def deal_is_news(rulebook: Record, state: Record) -> bool:
    if rulebook.stock_kind in (REDEAL_FANS, REDEAL_ROWS):
        return True
    stock = rulebook.stock
    return bool(
        stock != NONE and size_of(state, stock) and state.cards[state.start[stock]] == BLANK
    )


@inlined
def value_of(node: Record) -> int:
    return as_int(node.worth) - as_int(node.toll)


@inlined
def is_new(search: Record, seen: Array, key: int) -> bool:
    """A key overwrites whatever shares its slot, which only wastes a little work."""
    slot, salted = key >> 8 & len(seen) - 1, key ^ search.salt
    was_new, seen[slot] = seen[slot] != salted, salted
    return bool(was_new)


@inlined
def plays_on(rulebook: Record, start: Record, state: Record) -> bool:
    """Whether more cards are home, by a use of the stock that cannot be repeated."""
    stock = rulebook.stock
    has_turned = stock != NONE and size_of(state, stock) < size_of(start, stock)
    has_dealt = has_turned or state.redeals > start.redeals
    return bool(has_dealt and cards_left(rulebook, state) < cards_left(rulebook, start))


@compiled
def judge_node(
    rulebook: Record,
    plan: Record,
    network: Record,
    search: Record,
    nodes: Array,
    place: int,
    also_changed: int,
) -> None:
    """A plan ends with something that cannot be repeated, or in a position that is worth more."""
    node, judge = nodes[place], search.judge
    parent, state = nodes[node.before].state, node.state
    node.worth = worth_of(rulebook, plan, network, judge, parent, state, also_changed)
    if search.noise:
        node.worth += (mixed(state.key ^ search.seed) >> 8 & 0xFFFF) * search.noise >> 16
    if not cards_left(rulebook, state):
        node.worth = WIN
    node.shows_a_card = judge.shown > 0
    may_deal = deal_is_news(rulebook, state) and can_deal(rulebook, state)
    node.is_an_end = node.shows_a_card or may_deal or node.worth > nodes[0].worth
    if node.is_an_end and (search.best == NOWHERE or value_of(node) > value_of(nodes[search.best])):
        search.best = place
    if search.plays_on and search.best == NOWHERE and plays_on(rulebook, nodes[0].state, state):
        resort = search.last_resort
        if resort == NOWHERE or value_of(node) > value_of(nodes[resort]):
            search.last_resort = place


@inlined
def splits_a_run(
    rulebook: Record, plan: Record, judge: Record, state: Record, move: Record
) -> bool:
    """For no gain that shows at once. Such moves are many, and would crowd out the useful ones."""
    if move.source >= rulebook.columns or move.target >= rulebook.columns:
        return False
    rule = rulebook.pile[move.source]
    if rule.lift != LIFTS_RUN or rule.needs_room or size_of(state, move.source) == move.count:
        return False
    under = state.cards[state.start[move.source + 1] - move.count - 1]
    is_in_run = under < BLANK and plan.link[move.face, under] == IN_RUN
    return bool(is_in_run and judge.outlook.distance[under])


@compiled
def explore(
    rulebook: Record,
    plan: Record,
    network: Record,
    search: Record,
    nodes: Array,
    heap: Array,
    seen: Array,
    until: int,
) -> None:
    work, judge = search.work, search.judge
    child = work.states[CHILD]
    while search.waiting and search.stored < until:
        if search.best != NOWHERE and nodes[search.best].worth == WIN:
            return
        search.waiting -= 1
        place = pop(heap, search.waiting) & (1 << PLACE_BITS) - 1
        parent = nodes[place]
        take_in_parent(rulebook, plan, network, judge, parent.state)
        for index in range(list_choices(rulebook, plan, work, parent.state, as_int(1))):
            move = work.moves[index]
            if move.source == DEAL and deal_is_news(rulebook, parent.state):
                continue
            if search.keeps_runs and splits_a_run(rulebook, plan, judge, parent.state, move):
                search.has_kept_a_run = True
                continue
            make_child(rulebook, plan, work, parent.state, move)
            if search.stored == len(nodes) or not is_new(search, seen, child.key):
                continue
            node = nodes[search.stored]
            node.state, node.move, node.before, node.depth = child, move, place, parent.depth + 1
            node.toll = parent.toll + (MOVE_TOLL if parent.shows_a_card else MOVE_TOLL_BEFORE_NEWS)
            node.toll += MERCI_TOLL * (move.source == move.target)
            changed = -1 if move.source == DEAL else 1 << move.source
            judge_node(rulebook, plan, network, search, nodes, search.stored, as_int(changed))
            cost = DEPTH_COST * node.depth + NEWS_COST * node.shows_a_card - value_of(node)
            for column in range(rulebook.columns if search.fills_spaces else 0):
                cost += SPACE_COST * (not size_of(child, column))
            push(heap, search.waiting, cost << PLACE_BITS | search.stored)
            search.stored, search.waiting = search.stored + 1, search.waiting + 1


@inlined
def start_again(search: Record, nodes: Array, heap: Array, seen: Array) -> None:
    search.waiting, heap[0], search.salt = 1, 0, mixed(search.salt + 1)
    is_new(search, seen, nodes[0].state.key)


@compiled
def make_plan(
    rulebook: Record,
    plan: Record,
    network: Record,
    search: Record,
    nodes: Array,
    heap: Array,
    seen: Array,
) -> int:
    """From the first node's state. Returns the node at which the plan ends, if there is one."""
    root, tables = nodes[0], (rulebook, plan, network, search, nodes, heap, seen)
    appraise(rulebook, plan, root.state)
    root.before = root.depth = root.toll = 0
    search.best, search.last_resort, search.stored = NOWHERE, NOWHERE, 1
    search.keeps_runs, search.has_kept_a_run, search.fills_spaces = True, False, False
    take_in_unseen(network, search.judge)
    take_in_parent(rulebook, plan, network, search.judge, root.state)
    judge_node(rulebook, plan, network, search, nodes, as_int(0), as_int(0))
    start_again(search, nodes, heap, seen)
    explore(*tables, search.effort)
    if search.best <= 0 and search.has_kept_a_run:
        search.keeps_runs = False
        start_again(search, nodes, heap, seen)
    if search.best == NOWHERE or (search.best == 0 and not search.keeps_runs):
        explore(*tables, search.stored + search.second_look)
    if search.best == NOWHERE and rulebook.stock_kind == DEAL_ROUND and rulebook.stock_waits:
        search.fills_spaces = True
        start_again(search, nodes, heap, seen)
        explore(*tables, search.stored + FILLING)
    if search.best == NOWHERE:
        search.best = search.last_resort
    return as_int(search.best)


@compiled
def ends_in_a_deal(rulebook: Record, search: Record, nodes: Array, end: int) -> bool:
    """Not if a search from the better position at the plan's end might find a better one still."""
    node = nodes[end]
    has_seen_all = not (search.waiting or (search.keeps_runs and search.has_kept_a_run))
    if node.shows_a_card or node.worth == WIN or not (has_seen_all or node.worth <= nodes[0].worth):
        return False
    return deal_is_news(rulebook, node.state) and can_deal(rulebook, node.state)


@compiled
def judge_again(
    rulebook: Record, plan: Record, network: Record, search: Record, state: Record, which: int
) -> int:
    take_in_parent(rulebook, plan, network, search.judge, state)
    worth_of(rulebook, plan, network, search.judge, state, state, as_int(0))
    return output(network, search.judge, which)
