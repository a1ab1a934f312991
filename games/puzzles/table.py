"""Everything that a puzzle's templates show: the cards, and what is said about the moves."""

import secrets
from datetime import timedelta

from games.coach.advice import name_with_purpose
from games.coach.solver_client import StillThinking, Unavailable
from games.models import Game
from games.models.preferences import Preferences
from games.play import narration
from games.play.batches import Outcome
from games.play.history import cards_moved
from games.puzzles.clicks import seen_in
from games.puzzles.exercises import Exercise, Stage
from games.puzzles.known_cards import known_cards
from games.puzzles.models import Attempt
from games.puzzles.ratings import record_first_try
from games.puzzles.themes import THEME_NAMES
from games.table.board import Board
from variants.assists.choices import comes_round, turns_freely
from variants.assists.purposes import purpose_of
from variants.assists.tactics import Tactic
from variants.language.messages import Message, Phrase
from variants.moves import DEAL, parse_move
from variants.position import Position
from variants.seeds.puzzles import Theme


class Tutor(Phrase):
    FIND_ONLY = "Only one move keeps the win. Find it."
    FIND_SEQUENCE = "Only one way keeps the win. Find its first {moves} moves."
    FIND_BETTER = "You lost a game here. Find a move that keeps the win."
    TURN_UP = "Turn up a card in {moves} moves."
    SPACE = "Empty a column in {moves} moves."
    SUIT = "Finish a suit in {moves} moves."
    FREE_STOCK = "Turning the stock does not count as a move."
    GO_ON = "Good. Now find move {number} of {moves}."
    WAITS = "That can be taken back, so it decides nothing yet."
    ANSWER = "The answer: {move}."
    JUDGING = "Checking your move."
    RIGHT = "Right: {move}."
    THEN = "Next: {move}."
    WRONG = "That loses. Watch how play goes on."
    MISSES = "That is not the way. Watch how play goes on."
    UNDECIDED = "The solver cannot tell whether that move keeps the win."


_TASKS = {Tactic.TURN_UP: Tutor.TURN_UP, Tactic.SPACE: Tutor.SPACE, Tactic.SUIT: Tutor.SUIT}


class PuzzleTable:
    """Judges the moves that are on the table, and records the result."""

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
        self.stage, self.line = Stage.ASKING, exercise.played(self.attempt.move)
        self.next_frame: int | None = None
        self.hint = ""
        self.sentences = self._judged(frame)
        last = self.line[-1] if self.line else None
        self.known = known_cards(exercise, self._position)
        self.board = Board(
            self.variant,
            self._position,
            preferences._replace(one_tap=False),
            status=Game.Status.PLAYING,
            moved=cards_moved(last.before, last.after) if last else (),
            hint=self.hint,
            selection=self.attempt.selection if self.stage is Stage.ASKING else None,
            is_still=self.stage is not Stage.ASKING,
        )

    @property
    def seen(self) -> str:
        return seen_in(self.attempt)

    @property
    def milliseconds(self) -> int:
        return (self.attempt.elapsed or timedelta()) // timedelta(milliseconds=1)

    @property
    def themes(self) -> list[tuple[str, str]]:
        """Only once it has been tried, as they would help."""
        named = self.exercise.themes.split() if self.attempt.was_solved is not None else []
        return [(theme, str(THEME_NAMES[Theme(theme)])) for theme in named]

    @property
    def narration(self) -> str:
        """A wrong move is told as it is made and once it has failed, and not at every frame."""
        is_news = self.attempt.shows_answer or (self.line and self.next_frame in (None, 1))
        if self.stage is Stage.ASKING and self.attempt.selection is not None:
            is_news = False
        return " ".join(map(str, [*self.outcome.narration, *(self.sentences if is_news else ())]))

    @property
    def _position(self) -> Position:
        return self.line[-1].after if self.line else self.exercise.position

    def _judged(self, frame: int | None) -> list[Message]:
        try:
            self.stage, rest = self.exercise.judge(self.line)
        except StillThinking:
            self.stage, self.next_frame = Stage.JUDGING, 0
            return [Tutor.JUDGING()]
        except Unavailable as error:
            self.stage = Stage.UNDECIDED
            return [error.trouble()]
        if self.stage is Stage.ASKING:
            return self._question()
        if self.stage is Stage.UNDECIDED:
            return [Tutor.UNDECIDED()]
        self._record(is_right=self.stage is Stage.RIGHT)
        return self._how_it_wins(rest) if self.stage is Stage.RIGHT else [self._how_it_fails(frame)]

    def _record(self, *, is_right: bool) -> None:
        attempt = self.attempt
        if attempt.was_solved is None:
            record_first_try(attempt, self.exercise.puzzle, was_solved=is_right)
        if is_right and not (attempt.shows_answer or attempt.is_solved):
            attempt.is_solved = True
            Attempt.objects.filter(pk=attempt.pk).update(is_solved=True)

    def _question(self) -> list[Message]:
        exercise, moves = self.exercise, self.exercise.length
        if self.attempt.shows_answer and (rest := exercise.rest_from(self._position)):
            self.hint = rest[0]
            return [Tutor.ANSWER(move=self._explained(self._position, rest))]
        if not exercise.puzzle:
            sentences = [Tutor.FIND_BETTER()]
        elif exercise.tactic:
            sentences = [_TASKS[exercise.tactic](moves=moves)]
        else:
            sentences = [Tutor.FIND_SEQUENCE(moves=moves) if moves > 1 else Tutor.FIND_ONLY()]
        last = self.line[-1] if self.line else None
        if last and last.move != DEAL and exercise.waits(last):
            return [*sentences, Tutor.WAITS()]
        if exercise.puzzle and (found := len(exercise.counted(self.line))):
            return [*sentences, Tutor.GO_ON(number=found + 1, moves=moves)]
        is_free = comes_round(self.variant, self._position)
        if exercise.tactic:
            is_free = turns_freely(self.variant)
        return [*sentences, Tutor.FREE_STOCK()] if is_free else sentences

    def _how_it_wins(self, rest: list[str]) -> list[Message]:
        last = self.line[-1]
        sentences = [
            Tutor.RIGHT(move=self._explained(last.before, [*last.steps[-1].split(), *rest]))
        ]
        if rest and not self.exercise.tactic:
            following = narration.name_of(self.variant, last.after, parse_move(rest[0]))
            sentences.append(Tutor.THEN(move=following))
        return sentences

    def _how_it_fails(self, frame: int | None) -> Message:
        moves, failure = self.exercise.failure(self.line)
        self.line += moves[:frame]
        if frame is not None and frame < len(moves):
            self.next_frame = frame + 1
            return Tutor.MISSES() if self.exercise.tactic else Tutor.WRONG()
        return failure

    def _explained(self, position: Position, line: list[str]) -> Message:
        moves = [*map(parse_move, line)]
        purpose = purpose_of(self.variant, position, moves, knows_stock=self.exercise.knows_stock)
        return name_with_purpose(self.variant, position, moves[0], purpose)
