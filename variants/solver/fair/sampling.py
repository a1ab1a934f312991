"""The fair player for the alternating-colours search's games, which are quick enough to play ahead.

It lists the shortest ways to turn up a card, and plays quick games after each, with the unseen
cards in many arrangements. The better half go on to more arrangements, until one is left.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from variants.moves import Move
from variants.position import Position
from variants.rules.unseen import rearranged
from variants.rules.variant import Variant
from variants.solver.alternating_colours import tables
from variants.solver.alternating_colours.records import NODE, PROGRESS
from variants.solver.compiling import Array, Record, new
from variants.solver.fair import looking_ahead
from variants.solver.fair.endings import ENDING, STEP, list_endings
from variants.solver.fair.trials import MANNER, try_endings
from variants.solver.generator.tables import decode

# The seeds' grades, and which of them are fair, depend on these.
MOST_ENDINGS, MOST_STEPS, MOST_SEQUELS = 16, 4000, 200
STATES_IN_A_TRIAL, UNDOS, KEPT_AFTER_UNDO, CARD_SCORE = 250, 3, 70, 5
# These two are by how many cards the stock turns at once.
TRIALS_IN_A_ROUND = {1: 200, 3: 700}
# A row for each kind of move, as `trials.priority` reads it. See tests/benchmarks/trial_weights.py.
WEIGHTS = {
    1: (
        (-8, 20, -1, -23, -4, -3, 0, 53, 36, 16),
        (0, -5, -23, 15, 7, -23, -14, 32, 44, 45),
        (-118, 23, -10, 108, 50, 0, 0, 13, 13, 11),
        (5, -38, -80, 11, -25, 41, 4, -33, 7, -16),
    ),
    3: (
        (14, 11, 2, -26, -4, 7, -6, 62, 42, 8),
        (-1, 0, -14, 8, 18, -25, -12, 41, 43, 50),
        (-127, 24, 2, 127, 43, 8, -9, 10, 16, 5),
        (18, -26, -62, 26, -15, 58, 23, -37, 2, -19),
    ),
}


def choices(variant: Variant, position: Position, *, knows_stock: bool) -> Iterator[list[Move]]:
    sample = rearranged(position, Random(0), knows_stock=knows_stock)
    hides = not all(card.face_up for column in variant.columns for card in sample[column])
    if hides and tables.can_encode(variant, sample):
        deal, start = tables.encode(variant, sample)
        steps, endings = _endings(deal, start)
        for ending in _ranked(deal, steps, endings):
            yield decode(variant, tables.decode(variant, sample, _line(steps, ending)).tolist())
    yield from looking_ahead.choices(variant, position, knows_stock=knows_stock)


def warm_up(variant: Variant) -> None:
    looking_ahead.warm_up(variant)
    deal, start = tables.encode(variant, variant.deal(1))
    steps, endings = _endings(deal, start)
    try_endings(deal, *trial_rules(deal), steps, endings[:0], _places(start), *trial_room(), 0)


def trial_rules(deal: Record) -> tuple[Record, Record]:
    """Which moves a trial may make, and how it chooses and scores."""
    progress, manner = _progress(), new(MANNER)
    progress["never_takes_back"] = True
    manner["weights"], manner["states"] = WEIGHTS[deal["lot"]], STATES_IN_A_TRIAL
    manner["undos"], manner["kept_after_undo"] = UNDOS, KEPT_AFTER_UNDO
    manner["card_score"] = CARD_SCORE
    return progress, manner


def trial_room() -> tuple[Array, Array]:
    return np.empty(STATES_IN_A_TRIAL + 1, NODE), _table(STATES_IN_A_TRIAL)


def _endings(deal: Record, start: Record) -> tuple[Array, Array]:
    steps, endings = np.empty(MOST_STEPS, STEP), np.zeros(MOST_ENDINGS, ENDING)
    steps["node"][0], any_move = start, new(PROGRESS)
    any_move["never_takes_back"] = True
    room = np.empty(MOST_SEQUELS, NODE), _table(MOST_STEPS + 2 * MOST_SEQUELS * MOST_ENDINGS)
    return steps, endings[: list_endings(deal, _progress(), any_move, steps, endings, *room)]


def _ranked(deal: Record, steps: Array, endings: Array) -> list[Record]:
    """Best first. A tie goes to the shorter line."""
    rules, room = trial_rules(deal), (_places(steps["node"][0]), *trial_room())
    dropped: list[Record] = []
    while len(endings) > 1:
        try_endings(
            deal, *rules, steps, endings, *room, TRIALS_IN_A_ROUND[deal["lot"]] // len(endings)
        )
        order, kept = np.argsort(-endings["score"], kind="stable"), (len(endings) + 1) // 2
        endings, dropped = endings[np.sort(order[:kept])], [*endings[order[kept:]], *dropped]
    return [*endings, *dropped]


def _line(steps: Array, ending: Record) -> list[int]:
    line, at = [int(ending["move"])], ending["before"]
    while at:
        line.append(int(steps["move"][at]))
        at = steps["before"][at]
    return line[::-1]


def _places(start: Record) -> Array:
    """Of the unseen cards."""
    dealt = enumerate(start["dealt_left"].tolist())
    return np.array([(column, depth) for column, count in dealt for depth in range(count - 1)])


def _progress() -> Record:
    progress = new(PROGRESS)
    progress["sends_safe_cards"] = progress["waits_for_a_use"] = True
    return progress


def _table(states: int) -> Array:
    return np.zeros((2 << states.bit_length(), 2), "i8")
