"""What is asked of the player, and how the moves on the table are judged."""

from abc import ABC, abstractmethod
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse

from games.coach.review import Review
from games.coach.solver_client import SolverClient
from games.models import moves_in, position_key
from games.play import narration
from games.puzzles.ratings import key_of
from variants.assists.best_try import BestTry, best_try, late_try
from variants.assists.choices import Choice, can_be_taken_back, choices_along, turns_freely
from variants.assists.tactics import Tactic
from variants.language.messages import Message
from variants.moves import DEAL, parse_move
from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, served
from variants.seeds.puzzles.questions import questions_in
from variants.solver import Verdict
from variants.stocks import Draw

_best_try = lru_cache(maxsize=256)(best_try)  # each of its frames is a request


class Stage(StrEnum):
    ASKING = "asking"
    JUDGING = "judging"
    RIGHT = "right"
    WRONG = "wrong"
    UNDECIDED = "undecided"


class Judgement(NamedTuple):
    stage: Stage
    rest: list[str]  # how a win goes on, where that is known


class Exercise(ABC):
    variant: Variant
    deal: int
    moves_played: int
    position: Position
    knows_stock: bool
    win: list[str]  # the first moves of one
    key: str  # of its attempts
    place: str  # by which the next one is asked for
    url: str
    puzzle: Puzzle | None = None
    tactic: Tactic | None = None
    length = 1  # the moves to find
    themes = ""

    @property
    def label(self) -> str:
        return f"{self.variant.slug} {self.deal} {self.moves_played}"

    def played(self, moves: str) -> list[Choice]:
        return list(choices_along(self.variant, self.position, [moves]))

    def counted(self, played: list[Choice]) -> list[Choice]:
        return [choice for choice in played if not self.waits(choice)]

    def rest_from(self, position: Position) -> list[str]:
        """The known win, if it passes through there. Its moves name their piles."""
        here = self.position
        for played, move in enumerate(self.win):
            if here == position:
                return self.win[played:]
            here = self.variant.play(here, move)
        return []

    def waits(self, choice: Choice) -> bool:
        """Whether a move is neither right nor wrong."""
        return can_be_taken_back(self.variant, choice)

    def bars(self, choice: Choice) -> bool:
        return False

    def failure(self, played: list[Choice]) -> BestTry:
        return _best_try(self.variant, played[-1].after)

    @abstractmethod
    def is_open(self, played: list[Choice]) -> bool:
        """Whether another move is wanted. It asks no solver."""

    @abstractmethod
    def judge(self, played: list[Choice]) -> Judgement: ...


class Shipped(Exercise):
    """Every move but those that are accepted was proved wrong when it was found."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.variant, self.deal, self.puzzle = puzzle.variant, puzzle.deal, puzzle
        self.position, self.moves_played = puzzle.position, len(puzzle.line.split())
        self.win, self.knows_stock = puzzle.win, puzzle.knows_stock
        self.key = self.place = key_of(puzzle)
        self.url, self.served = url_of(puzzle), served().get(puzzle[:2])
        if self.served:
            self.accepted, self.tactic = self.served.accepted, self.served.tactic
            self.length, self.themes = len(self.accepted), self.served.themes
        else:
            self.accepted = [[self.played(puzzle.answer)[0].name]]

    def waits(self, choice: Choice) -> bool:
        if self.tactic:
            return choice.move == DEAL
        is_weak_answer = not self.served and choice.name in self.accepted[0]
        return not is_weak_answer and super().waits(choice)

    def bars(self, choice: Choice) -> bool:
        return bool(self.tactic) and choice.move == DEAL and not turns_freely(self.variant)

    def is_open(self, played: list[Choice]) -> bool:
        return self._stage(played) is Stage.ASKING

    def judge(self, played: list[Choice]) -> Judgement:
        stage = self._stage(played)
        return Judgement(stage, self.rest_from(played[-1].after) if stage is Stage.RIGHT else [])

    def failure(self, played: list[Choice]) -> BestTry:
        if not (self.puzzle and self.served and self.tactic):
            return super().failure(played)
        plan = [question.right for question in questions_in(self.puzzle, self.served)]
        return late_try(self.variant, self.tactic, self.counted(played), plan)

    def _stage(self, played: list[Choice]) -> Stage:
        counted = self.counted(played)
        if any(c.name not in names for c, names in zip(counted, self.accepted, strict=False)):
            return Stage.WRONG
        return Stage.ASKING if len(counted) < self.length else Stage.RIGHT


class Mistake(Exercise):
    """The position in which a player lost a game. Any card's move that keeps the win will do."""

    def __init__(self, review: Review) -> None:
        self.review, game, at = review, review.game, review.turn.last_winnable
        self.variant, self.deal = game.variant, game.deal
        self.position, self.knows_stock = review.positions[at], review.knows_stock_at(at)
        self.win, self.moves_played = review.turn.line, len(moves_in(review.steps[:at]))
        self.key, self.place = position_key(self.variant, self.position), str(game.pk)
        self.url = reverse("mistake", args=[game.pk])

    @classmethod
    def found_by(cls, review: Review) -> "Mistake | None":
        """There is nothing to learn where unseen cards may have decided it."""
        is_settled = review.losing_move and review.is_complete
        if is_settled and (not review.comparison or review.comparison.is_clearly_worse):
            return cls(review)
        return None

    @property
    def losing_name(self) -> Message:
        return narration.name_of(self.variant, self.position, parse_move(self.review.losing_move))

    def is_open(self, played: list[Choice]) -> bool:
        """Turning the stock only puts the question off."""
        if not played or (played[-1].move == DEAL and isinstance(self.variant.stock, Draw)):
            return True
        return self.waits(played[-1])

    def judge(self, played: list[Choice]) -> Judgement:
        if not (counted := self.counted(played)):
            return Judgement(Stage.ASKING, [])
        verdict, rest = Verdict.WINNABLE, self.rest_from(counted[-1].after)
        if not rest:
            verdict, rest = SolverClient(self.review.game).decide(counted[-1].after)
        if verdict is Verdict.UNWINNABLE:
            return Judgement(Stage.WRONG, [])
        if self.is_open(played):
            return Judgement(Stage.ASKING, [])
        return Judgement(Stage.RIGHT if verdict is Verdict.WINNABLE else Stage.UNDECIDED, rest)


def url_of(puzzle: Puzzle) -> str:
    return reverse("puzzle", args=[puzzle.slug, puzzle.deal])
