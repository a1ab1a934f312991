"""The lines that end by turning up a card, in the alternating-colours search's games, compiled."""

from variants.solver.alternating_colours import records as r
from variants.solver.alternating_colours.moving import list_moves, make_move
from variants.solver.alternating_colours.search import is_new
from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.generator.piles import as_int

# `before` leads back to the start, which is the first.
STEP = record(("node", r.NODE), ("before", "i8"), ("move", "i8"))
ENDING = record(("before", "i8"), ("move", "i8"), ("score", "i8"))


@inlined
def count_unseen(node: Record) -> int:
    count = 0
    for column in range(r.MOST_COLUMNS):
        count += max(as_int(node.dealt_left[column]) - 1, 0)
    return count


@compiled
def rule_out_sequels(deal: Record, any_move: Record, shown: int, later: Array, seen: Array) -> None:
    """Marks as seen what can follow `later[0]`, whatever card it has shown.

    A line that ends in one of those only makes the same moves sooner, knowing less.
    """
    later[0].face_up &= ~shown
    later[0].anchors |= shown
    unseen, stored, at = count_unseen(later[0]), 1, 0
    while at < stored:
        node, at = later[at], at + 1
        list_moves(deal, any_move, node)
        for index in range(as_int(node.untried)):
            move = as_int(node.moves[index])
            if stored == len(later) or shown >> (move & 63) & 1:
                continue
            later[stored] = node
            child = later[stored]
            make_move(deal, child, move, any_move.waits_for_a_use)
            if count_unseen(child) == unseen and is_new(deal, any_move, child, seen):
                turned, child.turned = child.turned, 0  # the stock can always be turned to its end
                is_new(deal, any_move, child, seen)
                child.turned, stored = turned, stored + 1


@compiled
def list_endings(
    deal: Record,
    progress: Record,
    any_move: Record,
    steps: Array,
    endings: Array,
    later: Array,
    seen: Array,
) -> int:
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
            if count_unseen(step.node) == unseen:
                stored += stored + 1 < len(steps) and is_new(deal, progress, step.node, seen)
            elif is_new(deal, progress, step.node, seen):
                endings[found].before, endings[found].move = at, move
                found += 1
                if found == len(endings):
                    return found
                later[0] = step.node
                rule_out_sequels(deal, any_move, step.node.face_up & ~node.face_up, later, seen)
        at += 1
    return found
