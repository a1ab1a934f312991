"""A game looked back on: each move's verdict, and the one that lost it."""

from dataclasses import dataclass
from itertools import accumulate

from games import narration
from games.coach.oracle import Oracle, StillThinking, Unavailable
from games.coach.turning_point import TurningPoint
from games.history import positions_along
from games.models import Game
from variants.moves import parse_move
from variants.solver import Verdict


@dataclass(frozen=True)
class Moment:
    index: int  # of the position after the step
    number: int  # of the step's first move, as the table counts them
    verdict: Verdict


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = game.steps  # undone ones too, so that going back does not hide a mistake
        self.positions = positions_along(game.rules, game.opening, self.steps)
        self.turn = TurningPoint(self.positions)
        self.is_thinking, self.trouble, self.solver_length = False, "", 0
        self.is_won = game.rules.is_won(self.positions[-1])
        oracle = Oracle(game.rules, game.player_id)
        try:
            self.turn.narrow(oracle.ask)
            if self.is_won:
                self.solver_length = len(oracle.ask(self.positions[0]).line)
        except StillThinking:
            self.is_thinking = True
        except Unavailable as reason:
            self.trouble = str(reason)
        moves_before = accumulate((len(step.split()) for step in self.steps), initial=0)
        self.timeline = [
            Moment(index, made + 1, self.turn.verdict_at(index))
            for index, made in zip(range(1, len(self.positions)), moves_before, strict=False)
        ]

    @property
    def percent_known(self) -> int:
        unsettled = self.turn.first_lost - self.turn.last_winnable - 1
        return 100 - 100 * unsettled // len(self.positions)

    @property
    def suspects(self) -> list[Moment]:
        """The moves among which the game was lost: just one, if the search could tell."""
        if not self.turn.is_lost:
            return []
        return self.timeline[max(self.turn.last_winnable, 0) : self.turn.first_lost]

    @property
    def key_position(self) -> int:
        """Where the review opens: before the losing move, or else at the end."""
        return max(self.turn.last_winnable, 0) if self.turn.is_lost else len(self.steps)

    @property
    def losing_move(self) -> str:
        return self._words(self.steps[self.turn.last_winnable].split()[0])

    @property
    def better_move(self) -> str:
        return self._words(self.turn.line[0])

    def _words(self, move: str) -> str:
        position = self.positions[self.turn.last_winnable]
        return narration.describe(self.game.rules, position, parse_move(move))
