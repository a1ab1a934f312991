"""The fair player for the endless-stock search's games, which are quick enough to play ahead.

It lists the shortest ways to turn up a card, and searches briefly after each, with the unseen cards
in many arrangements. The better half go on to more arrangements, until one is left.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from variants.moves import Move
from variants.position import Position
from variants.rules.unseen import rearranged
from variants.rules.variant import Variant
from variants.solver.compiling import Array, Record, new
from variants.solver.endless_stock import tables
from variants.solver.endless_stock.deadlocks import no_deadlocks
from variants.solver.endless_stock.records import NODE, PROGRESS
from variants.solver.fair import looking_ahead
from variants.solver.fair.trials import ENDING, STEP, list_endings, try_endings
from variants.solver.generator.tables import decode

MOST_ENDINGS, MOST_STEPS = 16, 4000
SAMPLES = 12  # in each round
STATES_IN_A_TRIAL = 200


def choices(variant: Variant, position: Position, *, knows_stock: bool) -> Iterator[list[Move]]:
    sample = rearranged(position, Random(0), knows_stock=knows_stock)
    hides = not all(card.face_up for column in variant.columns for card in sample[column])
    if hides and tables.can_encode(variant, sample):
        moves = _best_line(*tables.encode(variant, sample))
        yield decode(variant, tables.decode(variant, sample, moves).tolist())
    yield from looking_ahead.choices(variant, position, knows_stock=knows_stock)


def warm_up(variant: Variant) -> None:
    looking_ahead.warm_up(variant)
    deal, start = tables.encode(variant, variant.deal(1))
    steps, endings = _endings(deal, start)
    _try(deal, start, steps, endings[:0])


def _best_line(deal: Record, start: Record) -> list[int]:
    steps, endings = _endings(deal, start)
    while len(endings) > 1:
        _try(deal, start, steps, endings)
        better = np.argsort(-endings["score"], kind="stable")[: (len(endings) + 1) // 2]
        endings = endings[np.sort(better)]  # so that a tie goes to the shorter line
    if not len(endings):
        return []
    line, at = [int(endings["move"][0])], endings["before"][0]
    while at:
        line.append(int(steps["move"][at]))
        at = steps["before"][at]
    return line[::-1]


def _endings(deal: Record, start: Record) -> tuple[Array, Array]:
    steps, endings = np.empty(MOST_STEPS, STEP), np.zeros(MOST_ENDINGS, ENDING)
    steps["node"][0] = start
    return steps, endings[: list_endings(deal, _progress(), steps, endings, _table(MOST_STEPS))]


def _try(deal: Record, start: Record, steps: Array, endings: Array) -> None:
    dealt = enumerate(start["dealt_left"].tolist())
    places = np.array([(column, depth) for column, count in dealt for depth in range(count - 1)])
    progress, path = _progress(), np.empty(STATES_IN_A_TRIAL + 2, NODE)
    progress["never_takes_back"] = True
    room = path, _table(STATES_IN_A_TRIAL), SAMPLES, STATES_IN_A_TRIAL
    try_endings(deal, no_deadlocks(start), progress, steps, endings, places, *room)


def _progress() -> Record:
    progress = new(PROGRESS)
    progress["sends_safe_cards"] = progress["waits_for_a_use"] = True
    return progress


def _table(states: int) -> Array:
    return np.zeros((2 << states.bit_length(), 2), "i8")
