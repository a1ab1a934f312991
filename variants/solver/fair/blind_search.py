"""Best-first search that never lifts an unseen card or plays onto one, compiled.

It carries on past a move that turns a card up, to learn what else the line would allow. It stops at
a use of the stock that would bring unseen cards. Until then unseen cards stay where they are, so
they are known by how many lie at the bottom of each pile.
"""

from variants.cards import KING
from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.general.appraising import make_child
from variants.solver.general.bits import lowest_bit
from variants.solver.general.choices import is_safe, list_reachable
from variants.solver.general.exhaustive import is_new
from variants.solver.general.records import CHILD
from variants.solver.generator.piles import as_int, cards_left, size_of
from variants.solver.generator.records import DEAL, MOVE, NONE, STATE
from variants.solver.limits import MOST_MOVES, MOST_PILES

NEVER = 1 << 30  # the value of an ending that was not found
PLACE_BITS = 20  # an entry of the heap is a value, then a place among the nodes

NODE = record(("state", STATE), ("move", MOVE), ("before", "i4"), ("depth", "i4"))

# The ways in which a line can end.
WINNING, SHOWING, DEALING, RESTING = range(4)

LOOK = record(
    ("unseen", "i8", MOST_PILES),
    ("hiding", "i8"),  # the piles whose unseen cards turn up as they are uncovered
    ("deal_is_news", "?"),
    ("move_cost", "i8"),
    ("shown_gain", "i8"),
    ("space_cost", "i8"),
    ("best", "i8", 4),  # for each ending, the node with the lowest value
    ("value", "i8", 4),
)


@inlined
def is_blind(look: Record, state: Record, pile: int, count: int) -> bool:
    """Whether any of the pile's top cards is unseen."""
    return bool(look.unseen[pile] and size_of(state, pile) - count < look.unseen[pile])


@inlined
def needs_unseen(rulebook: Record, look: Record, state: Record, move: Record) -> bool:
    source, other = as_int(move.source), as_int(move.target)
    if move.partner != NONE:
        other = as_int(move.partner)
    neighbour, reserve = (
        rulebook.pile[move.target].left_neighbour,
        rulebook.pile[source].refilled_from,
    )
    return (
        is_blind(look, state, source, as_int(move.count))
        or is_blind(look, state, other, as_int(1))
        or (neighbour != NONE and is_blind(look, state, as_int(neighbour), as_int(1)))
        or (
            reserve != NONE
            and move.count == size_of(state, source)
            and is_blind(look, state, as_int(reserve), as_int(1))
        )
    )


@compiled
def list_seen(rulebook: Record, plan: Record, look: Record, work: Record, state: Record) -> int:
    """The moves worth trying. The first empty column stands for all that are like it."""
    kept, space = 0, NONE
    for index in range(list_reachable(rulebook, plan, work, state)):
        move = work.moves[index]
        if move.source != DEAL:
            if needs_unseen(rulebook, look, state, move):
                continue
            if rulebook.first_home <= move.target < rulebook.first_home + rulebook.homes:
                is_alone = move.partner == NONE
                if is_alone and (move.count == KING or is_safe(rulebook, plan, state, move)):
                    work.moves[0] = move
                    return 1
            elif move.target < rulebook.columns and not size_of(state, move.target):
                space = min(space, move.target)
                if move.target != space and not plan.always_ordered:
                    continue
        work.moves[kept] = move
        kept += 1
    return kept


@compiled
def count_shown(rulebook: Record, look: Record, state: Record) -> int:
    shown, piles = 0, look.hiding
    while piles:
        pile, piles = lowest_bit(piles), piles & piles - 1
        if size_of(state, pile) == look.unseen[pile]:
            covers = rulebook.pile[pile].covered_by
            while covers and not size_of(state, lowest_bit(covers)):
                covers &= covers - 1
            shown += not covers
    return shown


@inlined
def note(look: Record, ending: int, place: int, value: int) -> None:
    if value < look.value[ending]:
        look.best[ending], look.value[ending] = place, value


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


@compiled
def search(
    rulebook: Record,
    plan: Record,
    look: Record,
    work: Record,
    nodes: Array,
    heap: Array,
    seen: Array,
) -> None:
    """From the first node. It examines as many positions as there is room for."""
    child, stored, waiting, examined = work.states[CHILD], 1, 1, 0
    heap[0] = as_int(nodes[0].state.cost) << PLACE_BITS
    is_new(seen, nodes[0].state.key)
    note(look, RESTING, 0, nodes[0].state.cost)
    while waiting and examined + MOST_MOVES < len(nodes):
        waiting -= 1
        entry = pop(heap, waiting)
        place = entry & (1 << PLACE_BITS) - 1
        parent = nodes[place]
        for index in range(list_seen(rulebook, plan, look, work, parent.state)):
            move = work.moves[index]
            if move.source == DEAL and look.deal_is_news:
                note(look, DEALING, place, entry >> PLACE_BITS)
                continue
            make_child(rulebook, plan, work, parent.state, move)
            examined += 1
            if not is_new(seen, child.key):
                continue
            node, shown = nodes[stored], count_shown(rulebook, look, child)
            node.state, node.move, node.before, node.depth = child, move, place, parent.depth + 1
            value = child.cost + look.move_cost * node.depth - look.shown_gain * shown
            for column in range(rulebook.columns if look.space_cost else 0):
                value += look.space_cost * (not size_of(child, column))
            if not cards_left(rulebook, child):
                note(look, WINNING, stored, value)
                return
            note(look, SHOWING if shown else RESTING, stored, value)
            push(heap, waiting, value << PLACE_BITS | stored)
            stored, waiting = stored + 1, waiting + 1
