"""Lines that turn up a card, and how often each leads to a win, compiled."""

from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.endless_stock.moving import list_moves, make_move
from variants.solver.endless_stock.records import MOST_COLUMNS, NODE
from variants.solver.endless_stock.search import advance, is_new
from variants.solver.general.appraising import mixed
from variants.solver.general.exhaustive import WON
from variants.solver.generator.piles import as_int

# `before` leads back to the start, which is the first.
STEP = record(("node", NODE), ("before", "i8"), ("move", "i8"))
ENDING = record(("before", "i8"), ("move", "i8"), ("score", "i8"))


@inlined
def count_unseen(node: Record) -> int:
    count = 0
    for column in range(MOST_COLUMNS):
        count += max(as_int(node.dealt_left[column]) - 1, 0)
    return count


@compiled
def list_endings(deal: Record, progress: Record, steps: Array, endings: Array, seen: Array) -> int:
    """Breadth first, so the shortest come first. Returns how many."""
    unseen, stored, found, at = count_unseen(steps[0].node), 1, 0, 0
    is_new(deal, progress, steps[0].node, seen)
    while at < stored:
        node = steps[at].node
        list_moves(deal, progress, node)
        for index in range(as_int(node.untried) - 1, -1, -1):
            step, move = steps[stored], as_int(node.moves[index])
            step.node, step.before, step.move = node, at, move
            make_move(deal, step.node, move, progress.waits_for_a_use)
            if count_unseen(step.node) < unseen:
                endings[found].before, endings[found].move = at, move
                found += 1
                if found == len(endings):
                    return found
            elif stored + 1 < len(steps) and is_new(deal, progress, step.node, seen):
                stored += 1
        at += 1
    return found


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
    is_lost: Array,
    progress: Record,
    steps: Array,
    endings: Array,
    places: Array,
    path: Array,
    seen: Array,
    samples: int,
    states: int,
) -> None:
    """All meet the same arrangements. A quick win scores more, as it owes less to hindsight."""
    for sample in range(samples):
        rearrange(deal, places, mixed(sample + (len(endings) << 16)))
        for ending in endings:
            path[0] = steps[ending.before].node
            make_move(deal, path[0], ending.move, progress.waits_for_a_use)
            progress.depth = progress.examined = progress.stored = 0
            for slot in range(len(seen)):
                seen[slot, 1] = 0
            if advance(deal, is_lost, progress, path, seen, states) == WON:
                ending.score += 2 * states - progress.examined
