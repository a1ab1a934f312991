"""A game looked back on: each move's verdict, and the one that lost it."""

from dataclasses import dataclass
from itertools import pairwise

from django.core.cache import cache

from games.coach.advice import name_with_purpose
from games.coach.solver_client import SolverClient, StillThinking, Unavailable
from games.coach.turning_point import TurningPoint
from games.models import Game, count_moves
from games.play.checkpoints import Timeline
from variants.assists.purposes import Aim, Purpose, purpose_of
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

    KEPT: tuple[str, ...] = "is_won", "solver_length", "comparison"  # beside the turning point

    def __init__(self, game: Game, line: int = 0) -> None:
        self.game, self.line = game, line or _line_to_review(game)
        self.steps = game.lines[self.line - 1]
        self.positions = Timeline(game, self.steps)
        self.turn = turn = TurningPoint(self.positions)
        self.is_thinking = self.is_won = False
        self.solver_length = 0
        self.trouble: Message | None = None
        self.comparison: Comparison | None = None  # where unseen cards may have decided it
        key = f"{type(self).__name__}:{game.pk}:{game.revision}:{self.line}"
        if found := cache.get(key):  # or each frame would look up every answer again
            turn.last_winnable, turn.first_lost, turn.line = found[0]
            vars(self).update(found[1])
            return
        try:
            self._analyse(SolverClient(game))
        except StillThinking:
            self.is_thinking = True
        except Unavailable as error:
            self.trouble = error.trouble()
        else:
            where = turn.last_winnable, turn.first_lost, turn.line
            cache.set(key, (where, {name: getattr(self, name) for name in self.KEPT}))

    def _analyse(self, client: SolverClient) -> None:
        self.is_won = self.game.variant.is_won(self.positions[-1])
        self.turn.narrow(client.decide)
        if self.is_won:
            self.solver_length = count_moves(client.decide(self.positions[0]).line)
        elif self.losing_move and not self.is_lost_in_plain_sight:
            self._compare(client)

    def _compare(self, client: SolverClient) -> None:
        """To keep the win, a move that could be seen to be better goes before the solver's."""
        variant, at = self.game.variant, self.turn.last_winnable
        self.comparison = self._tried(client, at, Task.COMPARE)
        if self.comparison.is_clearly_worse:
            move = self.comparison.other_line[0]
            verdict, rest = client.decide(variant.play(self.positions[at], move), is_hurried=True)
            if verdict is Verdict.WINNABLE:
                self.turn.line = [move, *rest]

    def _tried(self, client: SolverClient, at: int, task: Task) -> Comparison:
        return client.compare(self.positions[at], self.steps[: at + 1], task)

    @property
    def is_complete(self) -> bool:
        return not (self.is_thinking or self.trouble)

    @property
    def is_lost_in_plain_sight(self) -> bool:
        variant, at = self.game.variant, self.turn.last_winnable
        return bool(self.losing_move) and is_all_seen(
            variant, self.positions[at], knows_stock=self.knows_stock_at(at)
        )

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
            Stretch(
                verdict, start, end - start, self.number_after(start), self.number_after(end) - 1
            )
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
        return self.number_after(max(self.turn.last_winnable, 0))

    @property
    def last_suspect(self) -> int:
        return self.number_after(self.turn.first_lost - 1)

    @property
    def key_position(self) -> int:
        """Where the review opens: before the losing move, or else at the end."""
        return max(self.turn.last_winnable, 0) if self.turn.is_lost else len(self.steps)

    @property
    def losing_move(self) -> str:
        """In notation, where it is known."""
        turn = self.turn
        is_known = turn.is_lost and turn.is_exact and turn.last_winnable >= 0
        return self.move_at(turn.last_winnable) if is_known else ""

    @property
    def better_move(self) -> str:
        return self.turn.line[0] if self.turn.is_lost and self.turn.line else ""

    @property
    def better_name(self) -> Message:
        """A move that keeps the win gets a reason only if the seen cards show it to be better."""
        at, trials = self.turn.last_winnable, self.comparison
        if not trials:
            return self.name_of_line(at, self.turn.line)
        if trials.is_clearly_worse and trials.other_line[0] == self.better_move:
            return self.name_of_line(at, trials.other_line)
        purpose = Purpose(Aim.HIDDEN_CARDS) if trials.is_as_good else None
        move = parse_move(self.better_move)
        return name_with_purpose(self.game.variant, self.positions[at], move, purpose)

    def name_of_line(self, at: int, line: list[str]) -> Message:
        """Its first move, with a reason that the player could have seen."""
        variant, position, moves = self.game.variant, self.positions[at], [*map(parse_move, line)]
        purpose = purpose_of(variant, position, moves, knows_stock=self.knows_stock_at(at))
        return name_with_purpose(variant, position, moves[0], purpose)

    def move_at(self, at: int) -> str:
        return self.steps[at].split()[0]

    def knows_stock_at(self, at: int) -> bool:
        return knows_stock(self.game.variant, self.game.opening, self.steps[:at])

    def number_after(self, step: int) -> int:
        """Of the move that follows so many steps."""
        return count_moves(self.steps[:step]) + 1
