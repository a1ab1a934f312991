"""A game looked back on: each move's verdict, and the one that lost it."""

from dataclasses import dataclass
from itertools import pairwise

from django.core.cache import cache

from games.coach.oracle import Oracle, StillThinking, Unavailable
from games.coach.turning_point import TurningPoint
from games.models import Game, Help, count_moves
from games.play import narration
from games.play.checkpoints import Timeline
from variants.messages import Message
from variants.moves import parse_move
from variants.solver import Verdict


@dataclass(frozen=True)
class Stretch:
    """Steps in a row that share a verdict."""

    verdict: Verdict
    start: int  # how many steps come before it
    length: int
    # As the table counts moves, automatic ones included.
    first_move: int
    last_move: int


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = game.steps  # undone ones too, so that going back does not hide a mistake
        self.positions = Timeline(game, self.steps)
        self.turn = TurningPoint(self.positions)
        self.is_thinking, self.solver_length = False, 0
        self.trouble: Message | None = None
        turn, key = self.turn, f"review:{game.pk}:{game.revision}"
        if found := cache.get(key):  # or each frame would look up every verdict again
            turn.last_winnable, turn.first_lost, turn.line, self.is_won, self.solver_length = found
            return
        self._analyse()
        if not (self.is_thinking or self.trouble):
            cache.set(
                key,
                (turn.last_winnable, turn.first_lost, turn.line, self.is_won, self.solver_length),
            )

    def _analyse(self) -> None:
        game = self.game
        self.is_won = game.rules.is_won(self.positions[-1])
        oracle = Oracle(game.rules, game.player_id)
        try:
            self.turn.narrow(oracle.ask)
            if self.is_won:
                self.solver_length = len(oracle.ask(self.positions[0]).line)
        except StillThinking:
            self.is_thinking = True
        except Unavailable as error:
            self.trouble = error.trouble()
        if self.turn.is_lost or self.turn.last_winnable >= 0:
            Help.record(game, Help.Kind.REVIEW)

    @property
    def stretches(self) -> list[Stretch]:
        """At most three, however long the game."""
        ends = 0, max(self.turn.last_winnable, 0), max(self.turn.first_lost - 1, 0), len(self.steps)
        verdicts = Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.UNWINNABLE
        return [
            Stretch(verdict, start, end - start, self._number(start), self._number(end) - 1)
            for verdict, (start, end) in zip(verdicts, pairwise(ends), strict=True)
            if start < end
        ]

    @property
    def percent_known(self) -> int:
        unsettled = self.turn.first_lost - self.turn.last_winnable - 1
        return 100 - 100 * unsettled // len(self.positions)

    @property
    def first_suspect(self) -> int:
        """The earliest move that may have lost the game."""
        return self._number(max(self.turn.last_winnable, 0))

    @property
    def last_suspect(self) -> int:
        return self._number(self.turn.first_lost - 1)

    @property
    def key_position(self) -> int:
        """Where the review opens: before the losing move, or else at the end."""
        return max(self.turn.last_winnable, 0) if self.turn.is_lost else len(self.steps)

    @property
    def losing_move(self) -> Message:
        return self._name(self.steps[self.turn.last_winnable].split()[0])

    @property
    def better_move(self) -> Message:
        return self._name(self.turn.line[0])

    def _number(self, step: int) -> int:
        """Of the move that follows so many steps."""
        return count_moves(self.steps[:step]) + 1

    def _name(self, move: str) -> Message:
        position = self.positions[self.turn.last_winnable]
        return narration.name_of(self.game.rules, position, parse_move(move))
