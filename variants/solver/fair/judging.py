"""A position's worth, by a network with one hidden layer, compiled.

It works in whole numbers, so that it gives the same on every machine. A move changes few piles, so
their sums are kept apart and only those are made again.
"""

from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.fair.feature_numbers import FEATURES, STAGES
from variants.solver.fair.features import (
    OUTLOOK,
    goes_home_singly,
    list_pile,
    list_unseen,
    list_whole,
    measure_distances,
)
from variants.solver.fair.vectors import WIDTH, add_row, copy_row, subtract_row
from variants.solver.generator.piles import as_int, size_of
from variants.solver.generator.records import NONE
from variants.solver.limits import MOST_PILES

# The first units pass on a negative sum too: one for each output, and one that fades in play.
LINEAR, BY_STAGE = 3, 2
ROW_SCALE, OUTPUT_SCALE, WORTH_SCALE = 4096, 1024, 4096  # each stands for 1
WORTH, CHANCE = range(2)  # the outputs, both log-odds: of a good result, and of a win

NETWORK = record(
    ("rows", "i2", (FEATURES, WIDTH)), ("outputs", "i4", (2, WIDTH)), ("floor", "i4", WIDTH)
)
JUDGE = record(
    ("outlook", OUTLOOK),
    ("unseen_sum", "i4", WIDTH),
    ("pile_sum", "i4", (MOST_PILES, WIDTH)),  # these three are the parent's
    ("pile_targets", "i8", MOST_PILES),
    ("parent_sum", "i4", WIDTH),
    ("sum", "i4", WIDTH),
    ("shown", "i8"),  # the blanks on show in the position last judged
)


@inlined
def add_listed(network: Record, outlook: Record, total: Array) -> None:
    for index in range(outlook.count):
        add_row(total, network.rows[outlook.listed[index]])
    outlook.count = 0


@compiled
def take_in_unseen(network: Record, judge: Record) -> None:
    subtract_row(judge.unseen_sum, judge.unseen_sum)
    judge.outlook.count = 0
    list_unseen(judge.outlook)
    add_listed(network, judge.outlook, judge.unseen_sum)


@compiled
def take_in_parent(
    rulebook: Record, plan: Record, network: Record, judge: Record, parent: Record
) -> None:
    if goes_home_singly(rulebook):
        measure_distances(rulebook, judge.outlook, parent)
    copy_row(judge.parent_sum, judge.unseen_sum)
    for pile in range(rulebook.piles):
        total = judge.pile_sum[pile]
        subtract_row(total, total)
        judge.pile_targets[pile] = list_pile(rulebook, plan, judge.outlook, parent, pile)
        add_listed(network, judge.outlook, total)
        add_row(judge.parent_sum, total)


@inlined
def piles_changed(
    rulebook: Record, judge: Record, parent: Record, child: Record, changed: int
) -> int:
    """Whose features may differ: those given, and any that their sizes show."""
    for pile in range(rulebook.piles):
        changed |= (size_of(parent, pile) != size_of(child, pile)) << pile
    homes = (1 << rulebook.homes) - 1 << rulebook.first_home
    if judge.outlook.has_places or (changed & homes and goes_home_singly(rulebook)):
        return -1
    both = 3 << rulebook.stock if rulebook.waste != NONE else 0  # the stock and the waste
    return changed | both if changed & both else changed


@compiled
def worth_of(
    rulebook: Record,
    plan: Record,
    network: Record,
    judge: Record,
    parent: Record,
    child: Record,
    also_changed: int,
) -> int:
    """Of a child of the parent that was last taken in."""
    changed, targets = piles_changed(rulebook, judge, parent, child, also_changed), 0
    has_new_distances = changed == -1 and goes_home_singly(rulebook)
    if has_new_distances:
        measure_distances(rulebook, judge.outlook, child)
    copy_row(judge.sum, judge.parent_sum)
    for pile in range(rulebook.piles):
        if changed >> pile & 1:
            targets |= list_pile(rulebook, plan, judge.outlook, child, pile)
            subtract_row(judge.sum, judge.pile_sum[pile])
        else:
            targets |= judge.pile_targets[pile]
    judge.shown = list_whole(rulebook, judge.outlook, child, as_int(targets))
    add_listed(network, judge.outlook, judge.sum)
    if has_new_distances:
        measure_distances(rulebook, judge.outlook, parent)
    return output(network, judge, as_int(WORTH))


@inlined
def output(network: Record, judge: Record, which: int) -> int:
    """For the position last judged."""
    total = (
        as_int(judge.sum[BY_STAGE]) * (2 * judge.outlook.stage - STAGES) * OUTPUT_SCALE // STAGES
    )
    for unit in range(WIDTH):
        total += as_int(max(judge.sum[unit], network.floor[unit])) * network.outputs[which, unit]
    return as_int(total // (ROW_SCALE * OUTPUT_SCALE // WORTH_SCALE))
