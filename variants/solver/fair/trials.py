"""Quick trial games after each line that turns up a card, compiled.

A trial tries its moves in the order of a few rules of thumb. Between one card turned up and the
next it may search freely. Going back past such a card is hindsight, so it is rationed, and costs.
"""

from variants.solver.alternating_colours import records as r
from variants.solver.alternating_colours.moving import free_targets, list_moves, make_move
from variants.solver.alternating_colours.search import is_new
from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.fair.endings import count_unseen
from variants.solver.general.appraising import mixed
from variants.solver.general.bits import bit_count
from variants.solver.generator.piles import as_int

KINDS, FEATURES = r.TAKE_BACK, 10  # a trial takes nothing back from a foundation
MANNER = record(
    ("weights", "i8", (KINDS, FEATURES)),
    ("states", "i8"),
    ("undos", "i8"),
    ("kept_after_undo", "i8"),  # per cent of a win's score
    ("card_score", "i8"),  # for each turned up before the first undo
)
WIN_SCORE = 1000
MOVE_BITS, LARGEST = 8, 255  # a listed move has its priority in the byte above it


@inlined
def priority(deal: Record, weights: Array, node: Record, card: int, stuck: int, low: int) -> int:
    """`stuck` has the anchors with nowhere to go, and `low` is the lowest foundation's height."""
    rank, twins = card >> 2, 3 << (card & 62)
    following = deal.bit[deal.suit[card], rank + 2]
    total = weights[0] + weights[1] * rank // 4 + weights[2] * (rank - low) // 2
    total += weights[3] * (stuck & twins >> 4 != 0) + weights[4] * (stuck & twins >> 8 != 0)
    total += weights[5] * (node.anchors & following != 0)
    total += weights[6] * ((node.face_up | node.in_talon) & following != 0)
    if node.in_talon >> card & 1:
        total += weights[7] * bit_count(node.talon_left >> deal.place[card]) // 8
        total += weights[8] * (node.in_talon & twins >> 4 != 0)
        total += weights[9] * (bit_count(node.talon_left & (1 << deal.place[card]) - 1) % 3 == 2)
    elif node.anchors >> card & 1:
        beneath = as_int(node.dealt_left[deal.place[card]]) - 1
        total += weights[7] * beneath // 2 + weights[8 if beneath else 9]
    return as_int(min(max((total + LARGEST) // 2, 0), LARGEST))


@inlined
def list_in_order(deal: Record, progress: Record, manner: Record, node: Record) -> None:
    list_moves(deal, progress, node)
    if node.untried < 2:
        return
    low = as_int(min(node.height[0], node.height[1], node.height[2], node.height[3]))
    stuck = node.anchors & ~(free_targets(node) >> 4)
    for index in range(as_int(node.untried)):
        move, at = as_int(node.moves[index]), index
        move |= priority(deal, manner.weights[move >> 6], node, move & 63, stuck, low) << MOVE_BITS
        while at and node.moves[at - 1] > move:
            node.moves[at], at = node.moves[at - 1], at - 1
        node.moves[at] = move


@compiled
def trial(deal: Record, progress: Record, manner: Record, path: Array, seen: Array) -> int:
    """The score of one game from `path[0]`."""
    seen[:, 1] = 0
    depth, examined, undos, win, left = 0, 0, 0, WIN_SCORE, count_unseen(path[0])
    list_in_order(deal, progress, manner, path[0])
    while examined < manner.states and undos <= manner.undos:
        node = path[depth]
        if not node.untried:
            if not depth:
                break
            depth -= 1
            if node.counts != path[depth].counts and count_unseen(node) < count_unseen(path[depth]):
                undos, win = undos + 1, win * manner.kept_after_undo // 100
            continue
        node.untried -= 1
        path[depth + 1] = node
        child, examined = path[depth + 1], examined + 1
        make_move(deal, child, node.moves[node.untried] & LARGEST, progress.waits_for_a_use)
        if not child.face_up | child.in_talon:
            return as_int(win - left * manner.card_score)
        if is_new(deal, progress, child, seen):
            depth += 1
            if not undos and child.counts != node.counts:
                left = count_unseen(child)
            list_in_order(deal, progress, manner, child)
    return as_int(-left * manner.card_score)


@compiled
def rearrange(deal: Record, places: Array, noise: int) -> None:
    """Each of the places is a column and a depth."""
    for last in range(len(places) - 1, -1, -1):
        noise = mixed(noise + last + 1)
        chosen = (noise >> 8 & 0xFFFFFF) % (last + 1)
        one, other = (places[last, 0], places[last, 1]), (places[chosen, 0], places[chosen, 1])
        deal.dealt[one], deal.dealt[other] = deal.dealt[other], deal.dealt[one]
        deal.place[deal.dealt[one]] = one[0]


@compiled
def try_endings(
    deal: Record,
    progress: Record,
    manner: Record,
    steps: Array,
    endings: Array,
    places: Array,
    path: Array,
    seen: Array,
    samples: int,
) -> None:
    """All meet the same arrangements."""
    for sample in range(samples):
        rearrange(deal, places, mixed(sample + (len(endings) << 16)))
        for ending in endings:
            path[0] = steps[ending.before].node
            make_move(deal, path[0], ending.move, progress.waits_for_a_use)
            ending.score += trial(deal, progress, manner, path, seen)
