"""Takes the dithering out of a winning line."""

from itertools import accumulate

import numpy as np

from variants.base import Variant
from variants.moves import Move
from variants.position import Position
from variants.solver.wins import moving, records
from variants.solver.wins.records import Records


def trimmed(games: Records, start: Records, moves: Records) -> Records:
    """The line, with turns of the stock written out, less every move that the win can spare.

    A move names a card and a target but no source. So dropping one also straightens a detour,
    and a move that only undid it becomes illegal and drops out too.
    """
    moves = _with_turns(moves)
    needed = np.ones(len(moves), np.bool_)
    length = len(moves) + 1
    while needed.sum() < length:
        length = needed.sum()
        for index in np.flatnonzero(needed & (moves["target"] != records.HOME))[::-1]:
            made = needed.copy()
            made[index] = False
            if needed[index] and moving.replay(games, start.copy(), moves, made):
                needed = made
    return moves[needed]


def _with_turns(moves: Records) -> Records:
    turn = (records.NO_CARD, records.DEALT, 0)
    written = []
    for card, target, turns in moves.tolist():
        written += [turn] * turns + [(card, target, 0)]
    return np.array(written, records.MOVE)


def without_cycles(rules: Variant, position: Position, line: list[Move]) -> list[Move]:
    """Trimming can leave a whole idle pass through the stock, which no single cut removes."""
    positions = list(accumulate(line, rules.play, initial=position))
    last_visit = {reached: index for index, reached in enumerate(positions)}
    kept, index = [], last_visit[position]
    while index < len(line):
        kept.append(line[index])
        index = last_visit[positions[index + 1]]
    return kept
