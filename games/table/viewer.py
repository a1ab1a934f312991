"""Stepping through a line of play, on a table that takes no clicks."""

import re
from collections.abc import Sequence
from functools import cached_property

from games import narration
from games.batches import Outcome
from games.checkpoints import Timeline
from games.history import cards_moved
from games.models import Game, count_moves
from games.preferences import Preferences
from games.table.board import Board
from variants.base import Variant
from variants.position import Position


class Viewer:
    """One frame. `positions` has one more entry than `steps`."""

    def __init__(
        self, rules: Variant, positions: Sequence[Position], steps: list[str], at: str | int
    ) -> None:
        self.rules, self.positions, self.steps = rules, positions, steps
        self.last = len(steps)
        self.at = min(int(at), self.last) if re.fullmatch("[0-9]{1,9}", str(at)) else 0
        self.previous, self.next = max(self.at - 1, 0), min(self.at + 1, self.last)

    @classmethod
    def of(cls, game: Game, steps: list[str], at: str | int) -> "Viewer":
        return cls(game.rules, Timeline(game, steps), steps, at)

    @cached_property
    def moves_made(self) -> int:
        return count_moves(self.steps[: self.at])

    @cached_property
    def moves_in_all(self) -> int:
        return count_moves(self.steps)

    @cached_property
    def caption(self) -> str:
        if not self.at:
            return "The start."
        first_move = self.steps[self.previous].split()[:1]
        return narration.moves(self.rules, self.positions[self.previous], first_move)[0]

    def board(self, deal: int, preferences: Preferences, marked_move: str = "") -> Board:
        before, now = self.positions[self.previous], self.positions[self.at]
        frame = Game.starting_at(self.rules, now, deal)
        frame.moved = cards_moved(before, now)
        frame.advice = {"move": marked_move}
        return Board(Outcome(frame), preferences)
