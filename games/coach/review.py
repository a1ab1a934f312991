"""A game looked back on: each move's verdict, and the one that lost it."""

from dataclasses import dataclass
from itertools import pairwise

from django.core.cache import cache

from games.coach.advice import name_with_purpose
from games.coach.solver_client import SolverClient, StillThinking, Unavailable
from games.coach.turning_point import TurningPoint
from games.models import Game, count_moves
from games.play import narration
from games.play.checkpoints import Timeline
from variants.assists.purposes import purpose_of
from variants.language.messages import Message
from variants.moves import parse_move
from variants.rules.unseen import is_all_seen, knows_stock
from variants.solver import Verdict
from variants.solver.comparing import Comparison
from variants.solver.questions import Task


@dataclass(frozen=True)
class Stretch:
    """Steps in a row that share a verdict."""

    verdict: Verdict
    start: int  # how many steps come before it
    length: int
    # As the table counts moves, automatic ones included.
    first_move: int
    last_move: int


def _line_to_review(game: Game) -> int:
    """The one that Restart left, until the new one has ended or gone as far."""
    restarted = game.restarted_lines
    if restarted and game.status == Game.Status.PLAYING and game.cursor < len(restarted[-1]):
        return len(restarted)
    return len(game.lines)


class Review:
    """Of one of the game's lines, numbered from 1."""

    def __init__(self, game: Game, line: int = 0) -> None:
        self.game, self.line = game, line or _line_to_review(game)
        self.steps = game.lines[self.line - 1]
        self.positions = Timeline(game, self.steps)
        self.turn = TurningPoint(self.positions)
        self.is_thinking = self.is_won = False
        self.solver_length = 0
        self.trouble: Message | None = None
        self.comparison: Comparison | None = None  # where unseen cards may have decided it
        turn, key = self.turn, f"review:{game.pk}:{game.revision}:{self.line}"
        if found := cache.get(key):  # or each frame would look up every verdict again
            turn.last_winnable, turn.first_lost, turn.line = found[0]
            self.is_won, self.solver_length, self.comparison = found[1]
            return
        self._analyse()
        if not (self.is_thinking or self.trouble):
            where = turn.last_winnable, turn.first_lost, turn.line
            cache.set(key, (where, (self.is_won, self.solver_length, self.comparison)))

    def _analyse(self) -> None:
        game, client = self.game, SolverClient(self.game)
        self.is_won = game.variant.is_won(self.positions[-1])
        try:
            self.turn.narrow(client.decide)
            if self.is_won:
                self.solver_length = len(client.decide(self.positions[0]).line)
            elif self.losing_move:
                self._compare(client)
        except StillThinking:
            self.is_thinking = True
        except Unavailable as error:
            self.trouble = error.trouble()

    def _compare(self, client: SolverClient) -> None:
        variant, at = self.game.variant, self.turn.last_winnable
        position, steps = self.positions[at], self.steps[:at]
        seen = knows_stock(variant, self.game.opening, steps)
        if not is_all_seen(variant, position, knows_stock=seen):
            self.comparison = client.compare(position, self.steps[: at + 1], Task.COMPARE)

    @property
    def is_loss_taken_back(self) -> bool:
        is_restarted = self.line <= len(self.game.restarted_lines)
        return is_restarted or self.turn.first_lost > self.game.cursor

    @property
    def has_a_verdict(self) -> bool:
        return self.turn.is_lost or self.turn.last_winnable >= 0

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
    def losing_move(self) -> str:
        """In notation, where it is known."""
        turn = self.turn
        is_known = turn.is_lost and turn.is_exact and turn.last_winnable >= 0
        return self.steps[turn.last_winnable].split()[0] if is_known else ""

    @property
    def better_move(self) -> str:
        return self.turn.line[0] if self.turn.is_lost and self.turn.line else ""

    @property
    def losing_name(self) -> Message:
        position = self.positions[self.turn.last_winnable]
        return narration.name_of(self.game.variant, position, parse_move(self.losing_move))

    @property
    def better_name(self) -> Message:
        variant, position = self.game.variant, self.positions[self.turn.last_winnable]
        line = [*map(parse_move, self.turn.line)]
        return name_with_purpose(variant, position, line[0], purpose_of(variant, position, line))

    def _number(self, step: int) -> int:
        """Of the move that follows so many steps."""
        return count_moves(self.steps[:step]) + 1
