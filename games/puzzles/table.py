"""Everything that a puzzle's templates show: the cards, and what is said about the move."""

import secrets
from enum import StrEnum
from functools import lru_cache

from games.coach.advice import name_with_purpose
from games.coach.solver_client import StillThinking, Unavailable
from games.models import Game
from games.models.preferences import Preferences
from games.play import narration
from games.play.batches import Outcome
from games.play.history import cards_moved, positions_along
from games.puzzles.clicks import seen_in
from games.puzzles.exercises import Exercise
from games.puzzles.models import Attempt
from games.puzzles.ratings import record_first_try
from games.table.board import Board
from variants.assists.best_try import best_try
from variants.assists.purposes import purpose_of
from variants.language.messages import Message, Phrase
from variants.moves import parse_move
from variants.solver import Verdict

_best_try = lru_cache(maxsize=256)(best_try)  # each of its frames is a request


class Stage(StrEnum):
    ASKING = "asking"
    JUDGING = "judging"
    RIGHT = "right"
    WRONG = "wrong"
    UNDECIDED = "undecided"


class Tutor(Phrase):
    FIND_ONLY = "Only one move keeps the win. Find it."
    FIND_BETTER = "You lost a game here. Find a move that keeps the win."
    ANSWER = "The answer: {move}."
    JUDGING = "Checking your move."
    RIGHT = "Right: {move}."
    THEN = "Next: {move}."
    WRONG = "That loses. Watch how play goes on."
    NO_FURTHER = "That loses. No line gets more cards away than this."
    NO_WIN = "That loses. Play can go on like this, but it is proved that no line wins."
    UNDECIDED = "The solver cannot tell whether that move keeps the win."


class PuzzleTable:
    """Judges the move that is on the table, and records it if it is the first."""

    def __init__(
        self,
        exercise: Exercise,
        outcome: Outcome[Attempt],
        preferences: Preferences,
        frame: int | None,
    ) -> None:
        """`frame` counts the moves shown after a wrong one. Without it, they all are."""
        self.exercise, self.outcome, self.attempt = exercise, outcome, outcome.row
        self.variant, self.url = exercise.variant, exercise.url
        self.batch_id = secrets.token_hex(8)  # for a browser without JavaScript
        self.stage, self.line = Stage.ASKING, self.attempt.move.split()
        self.next_frame: int | None = None
        self.sentences = self._judged(frame) if self.line else [self._question()]
        positions = positions_along(self.variant, exercise.position, self.line)
        self.board = Board(
            self.variant,
            positions[-1],
            preferences._replace(one_tap=False),
            status=Game.Status.PLAYING,
            moved=cards_moved(*positions[-2:]) if self.line else (),
            hint=exercise.win[0] if self.attempt.shows_answer else "",
            selection=self.attempt.selection,
            is_still=bool(self.line),
        )

    @property
    def seen(self) -> str:
        return seen_in(self.attempt)

    @property
    def narration(self) -> str:
        """A wrong move is told as it is made and once it has failed, and not at every frame."""
        is_news = self.attempt.shows_answer or (self.line and self.next_frame in (None, 1))
        return " ".join(map(str, [*self.outcome.narration, *(self.sentences if is_news else ())]))

    def _question(self) -> Message:
        if self.attempt.shows_answer:
            return Tutor.ANSWER(move=self._explained(self.exercise.win))
        return Tutor.FIND_ONLY() if self.exercise.puzzle else Tutor.FIND_BETTER()

    def _judged(self, frame: int | None) -> list[Message]:
        self.stage = Stage.UNDECIDED
        try:
            verdict, rest = self.exercise.judge(self.attempt.move)
        except StillThinking:
            self.stage, self.next_frame = Stage.JUDGING, 0
            return [Tutor.JUDGING()]
        except Unavailable as error:
            return [error.trouble()]
        if verdict is Verdict.UNKNOWN:
            return [Tutor.UNDECIDED()]
        is_right = verdict is Verdict.WINNABLE
        if self.attempt.was_solved is None:
            record_first_try(self.attempt, self.exercise.puzzle, was_solved=is_right)
        self.stage = Stage.RIGHT if is_right else Stage.WRONG
        return self._how_it_wins(rest) if is_right else [self._how_it_fails(frame)]

    def _how_it_wins(self, rest: list[str]) -> list[Message]:
        sentences = [Tutor.RIGHT(move=self._explained([*self.line, *rest]))]
        if rest:
            after = self.variant.play(self.exercise.position, self.attempt.move)
            following = narration.name_of(self.variant, after, parse_move(rest[0]))
            sentences.append(Tutor.THEN(move=following))
        return sentences

    def _how_it_fails(self, frame: int | None) -> Message:
        lost = self.variant.play(self.exercise.position, self.attempt.move)
        moves, is_exhaustive = _best_try(self.variant, lost)
        self.line += map(str, moves[:frame])
        if frame is not None and frame < len(moves):
            self.next_frame = frame + 1
            return Tutor.WRONG()
        return Tutor.NO_FURTHER() if is_exhaustive else Tutor.NO_WIN()

    def _explained(self, line: list[str]) -> Message:
        variant, position, moves = self.variant, self.exercise.position, [*map(parse_move, line)]
        return name_with_purpose(variant, position, moves[0], purpose_of(variant, position, moves))
