"""Fitting a network by self-play, with temporal differences.

Each position at which a plan was to end is taught the worth of those that came after it, and in
the end the game's result. A lost game earns part marks, or a hard variant would teach nothing.
"""

import math
from collections import deque
from collections.abc import Iterator
from random import Random

import numpy as np

from variants.position import Position
from variants.rules.unseen import looks_for_free, unseen_cards
from variants.rules.variant import Variant
from variants.solver.compiling import Array, Record, compiled, new, record
from variants.solver.fair import feature_numbers as f
from variants.solver.fair.features import MOST_LISTED
from variants.solver.fair.judging import BY_STAGE, LINEAR, OUTPUT_SCALE, ROW_SCALE
from variants.solver.fair.networks import network_of
from variants.solver.fair.planner import Planner, Strength
from variants.solver.fair.playouts import MOST_PLANS
from variants.solver.fair.vectors import WIDTH, add_row

FIRST_DEAL = 1_000_000_000  # far from those that are measured or handed out
KEPT, REPLAYED = 4000, 10  # games: the latest, and how many of them are learnt from after each
WATCHED = 300  # games before the player changes, while the first guesses are put to scale
CHANGE_EVERY = 20  # games
LOOKS_ON = 0.7  # lambda: the weight of each later position's worth against the one before
PART_MARKS = 0.4
OUTPUT_PACE = 0.1

LEARNER = record(
    ("rows", "f4", (f.FEATURES, WIDTH)),
    ("outputs", "f4", (2, WIDTH)),
    ("pace", "f4", f.FEATURES),  # of each feature's linear weights
    ("sum", "f4", WIDTH),
    ("slope", "f4", WIDTH),
    ("target", "f8", 2),
)


def train(
    variant: Variant, network: Record, games: int, effort: int, rate: float
) -> Iterator[tuple[Record, bool]]:
    """After each game, the network so far and whether it won."""
    learner, planner = _learner(network), Planner(variant, network, Strength(effort, 2 * effort))
    kept: deque[tuple[Array, float, float]] = deque(maxlen=KEPT)
    notes, chance = np.zeros((MOST_PLANS, MOST_LISTED + 2), "u2"), Random(network["rows"].tobytes())
    knows_stock = looks_for_free(variant)
    for played in range(1, games + 1):
        start = variant.deal(FIRST_DEAL + chance.randrange(FIRST_DEAL))
        left = planner.play_out(start, unseen_cards(start, knows_stock=knows_stock), notes)
        plans = notes[: planner.playout["plans"]]
        marks = _marks(variant, start, left, planner.playout["blanks"])
        kept.append((plans[:, : plans[:, 0].max(initial=0) + 2].copy(), marks, float(not left)))
        for game in chance.choices(kept, k=REPLAYED):
            learn(learner, *game, rate * min(played / WATCHED, max(0.03, 1 - played / games)))
        if played >= WATCHED and played % CHANGE_EVERY == 0:
            planner.network = network_of(learner["rows"], learner["outputs"])
        yield planner.network, not left


def _learner(network: Record) -> Record:
    learner = new(LEARNER)
    learner["rows"], learner["outputs"] = (
        network["rows"] / ROW_SCALE,
        network["outputs"] / OUTPUT_SCALE,
    )
    # What only says how far the game has gone must be learnt first, or it would skew the rest.
    pace = learner["pace"]
    pace[:] = 0.5
    pace[f.RUN : f.RUN_LIES] = pace[f.COLUMN_BLANKS : f.COLUMN_SHAPE] = pace[f.SPACES :] = 1
    pace[f.ALWAYS] = pace[f.CARDS_LEFT : f.SPACES] = 30
    return learner


def _marks(variant: Variant, start: Position, left: int, blanks: int) -> float:
    if not left:
        return 1.0
    done = max(0, 1 - left / variant.cards_left(start))
    if hidden := sum(not card.face_up for pile in variant.columns for card in start[pile]):
        return PART_MARKS * (done + (1 - blanks / hidden) ** 2) / 2
    return PART_MARKS * (done + done**4) / 2


@compiled
def learn(learner: Record, notes: Array, marks: float, won: float, rate: float) -> None:
    """From one game, backwards. Each row of notes is a count, a stage, and so many features."""
    learner.target[0], learner.target[1] = marks, won
    for plan in range(len(notes) - 1, -1, -1):
        end, earliness = notes[plan, 0] + 2, 2 * notes[plan, 1] / f.STAGES - 1
        for unit in range(WIDTH):
            learner.sum[unit] = learner.slope[unit] = 0
        for index in range(2, end):
            add_row(learner.sum, learner.rows[notes[plan, index]])
        steps = step_for(learner, 0, earliness, rate), step_for(learner, 1, earliness, rate)
        for index in range(2, end):
            row, pace = learner.rows[notes[plan, index]], learner.pace[notes[plan, index]]
            add_row(row, learner.slope)
            row[0], row[1] = row[0] + pace * steps[0], row[1] + pace * steps[1]
            row[BY_STAGE] += min(pace, 1) * earliness * (steps[0] + steps[1])


@compiled
def step_for(learner: Record, which: int, earliness: float, rate: float) -> float:
    """Down one output's cross-entropy. It adds to the slopes of the units that are not linear."""
    log_odds = learner.sum[which] + earliness * learner.sum[BY_STAGE]
    for unit in range(LINEAR, WIDTH):
        log_odds += max(learner.sum[unit], 0) * learner.outputs[which, unit]
    error = learner.target[which] - (1 + math.tanh(log_odds / 2)) / 2
    learner.target[which] -= (1 - LOOKS_ON) * error
    for unit in range(LINEAR, WIDTH):
        if learner.sum[unit] > 0:
            learner.slope[unit] += rate * error * learner.outputs[which, unit]
            learner.outputs[which, unit] += OUTPUT_PACE * rate * error * learner.sum[unit]
    return float(rate * error)
