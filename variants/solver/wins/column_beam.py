"""A beam search for games of building on columns.

A stock that runs out divides a game into stages. Positions compete only within a stage: the beam
moves cards until it stops improving, then the stock is used on every position that it passed
through, and the best results start the next stage.
"""

import numpy as np
from numpy.typing import NDArray

from variants.building import Builder
from variants.moves import Move
from variants.position import Position
from variants.solver.wins import encoding, records
from variants.solver.wins.children import MAX_CHILDREN, admit, deal_to_each, expand
from variants.solver.wins.records import Records
from variants.solver.wins.tactics import tactics_for
from variants.solver.wins.trimming import trimmed, without_cycles

# Room, for each place in the beam.
NODES, CHILDREN, SEEN_SLOTS = 1200, 64, 251

LAST_STAGE_PATIENCE = 3  # times the usual, since nothing follows

Indices = NDArray[np.int64]


def search(rules: Builder, position: Position) -> tuple[list[Move], int] | None:
    """A winning line and the number of states examined, from ever wider beams."""
    tactics = tactics_for(rules)
    games = encoding.encode_game(rules, tactics)
    start = encoding.encode_position(rules, games, position)
    states = 0
    for width in tactics.widths:
        beam = Beam(games, start, width, tactics.patience)
        beam.run()
        states += beam.states
        if beam.winner is not None:
            moves = trimmed(games, start, beam.moves_to(beam.winner))
            line = encoding.decode_line(rules, position, moves)
            if rules.stock and rules.stock.is_endless:
                line = without_cycles(rules, position, line)
            return line, states
    return None


class Beam:
    """One attempt at one width. Every node admitted stays in `nodes`, in order of arrival."""

    def __init__(self, games: Records, start: Records, width: int, patience: int) -> None:
        self.games, self.width, self.patience = games, width, patience
        self.nodes = np.empty(width * NODES, records.NODE)
        self.children = np.empty(width * CHILDREN + 2 * MAX_CHILDREN, records.NODE)
        self.seen = np.zeros(width * SEEN_SLOTS, np.uint64)
        self.nodes[:1] = start
        self.size = self.states = 1
        self.winner: int | None = None

    def run(self) -> None:
        game = self.games[0]
        front = np.arange(1)
        while len(front):
            first = front[0]
            self._move_cards(front)
            stock_is_out = self.nodes["top"][first, records.STOCK] == records.NO_CARD
            if self.winner is not None or stock_is_out or game["endless"]:
                return
            if not game["draw"]:
                self._fill_spaces(np.arange(first, self.size))
            stage = self._best(np.arange(first, self.size), len(self.children))
            front = self._admit(deal_to_each(self.games, self.nodes, stage, self.children))

    def moves_to(self, index: int) -> Records:
        path = []
        while index:
            path.append(index)
            index = self.nodes["parent"][index]
        return self.nodes["move"][path[::-1]]

    def _move_cards(self, front: Indices) -> None:
        costs = self.nodes["cost"]
        last_stage = self.nodes["top"][front[0], records.STOCK] == records.NO_CARD
        patience = self.patience * (LAST_STAGE_PATIENCE if last_stage else 1)
        lowest, idle = costs[front[0]], 0
        while idle < patience and self.winner is None and len(front := self._step(front)):
            idle = 0 if costs[front[0]] < lowest else idle + 1
            lowest = min(lowest, costs[front[0]])

    def _fill_spaces(self, stage: Indices) -> None:
        """A round cannot be dealt onto an empty column, and the best positions have some."""
        while len(stage := self._best(self._with_spaces(stage), self.width)):
            stage = self._step(stage, only_fill=True)

    def _with_spaces(self, indices: Indices) -> Indices:
        tops = self.nodes["top"][indices, : self.games[0]["columns"]]
        return indices[np.any(tops == records.NO_CARD, axis=1)]

    def _best(self, indices: Indices, count: int) -> Indices:
        return indices[self.nodes["cost"][indices].argsort(kind="stable")[:count]]

    def _step(self, front: Indices, *, only_fill: bool = False) -> Indices:
        return self._admit(expand(self.games, self.nodes, front, self.children, only_fill))

    def _admit(self, count: int) -> Indices:
        """Keep the best new positions among the first `count` children, cheapest first."""
        self.states += count
        first = self.size
        room = self.nodes[first : first + self.width]
        order = self.children["cost"][:count].argsort(kind="stable")
        self.size += admit(self.children, order, self.seen, room)
        cards_left = room["cards_left"][: self.size - first]
        if not cards_left.all():
            self.winner = first + int(cards_left.argmin())
        return np.arange(first, self.size)
