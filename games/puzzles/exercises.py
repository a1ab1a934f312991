"""What is asked of the player, and how a move is judged."""

from abc import ABC, abstractmethod

from django.urls import reverse

from games.coach.review import Review
from games.coach.solver_client import Decision, SolverClient
from games.models import count_moves, position_key
from games.puzzles.ratings import key_of
from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, without_pile_order
from variants.solver import Verdict


class Exercise(ABC):
    variant: Variant
    deal: int
    moves_played: int
    position: Position
    win: list[str]  # the first moves of one
    key: str  # of its attempts
    url: str
    puzzle: Puzzle | None = None

    @property
    def label(self) -> str:
        return f"{self.variant.slug} {self.deal} {self.moves_played}"

    @abstractmethod
    def judge(self, move: str) -> Decision:
        """The verdict on the position after the move, and how a win goes on from there."""


class Shipped(Exercise):
    """Every move but the answer was proved lost when it was mined."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.variant, self.deal, self.puzzle = puzzle.variant, puzzle.deal, puzzle
        self.position, self.moves_played = puzzle.position, len(puzzle.line.split())
        self.win = [puzzle.answer, *puzzle.then.split()]
        self.key, self.url = key_of(puzzle), url_of(puzzle)

    def judge(self, move: str) -> Decision:
        made, wanted = (self.variant.play(self.position, m) for m in (move, self.win[0]))
        if without_pile_order(self.variant, made) != without_pile_order(self.variant, wanted):
            return Decision(Verdict.UNWINNABLE, [])
        # The stored moves name their piles, so they follow only from the answer as it is written.
        return Decision(Verdict.WINNABLE, self.win[1:] if made == wanted else [])


class Mistake(Exercise):
    """The position in which a player lost a game. Any move that keeps the win will do."""

    def __init__(self, review: Review) -> None:
        self.review, game, at = review, review.game, review.turn.last_winnable
        self.variant, self.deal = game.variant, game.deal
        self.position, self.moves_played = review.positions[at], count_moves(review.steps[:at])
        self.win = review.turn.line
        self.key = position_key(self.variant, self.position)
        self.url = reverse("mistake", args=[game.pk])

    @classmethod
    def found_by(cls, review: Review) -> "Mistake | None":
        """There is nothing to learn where unseen cards may have decided it."""
        is_settled = review.losing_move and not (review.is_thinking or review.trouble)
        if is_settled and (not review.comparison or review.comparison.is_clearly_worse):
            return cls(review)
        return None

    def judge(self, move: str) -> Decision:
        if move == self.win[0]:
            return Decision(Verdict.WINNABLE, self.win[1:])
        return SolverClient(self.review.game).decide(self.variant.play(self.position, move))


def url_of(puzzle: Puzzle) -> str:
    return reverse("puzzle", args=[puzzle.slug, puzzle.deal])
