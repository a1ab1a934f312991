"""Looking through a player's lost games for a mistake that they have yet to solve."""

from collections import Counter

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from games.coach.review import Review
from games.models import Player
from games.models.game import GameQuerySet
from games.play.damage import reading
from games.puzzles.clicks import attempt_at
from games.puzzles.exercises import Mistake
from games.puzzles.models import Attempt

RECENT_LOSSES = 30


class Finding(TextChoices):
    UNSOLVED = "unsolved", _("A mistake that you have yet to solve:")
    SOLVED = "solved", _("A mistake that you have solved:")
    LUCK = "luck", _("Lost by a move that the visible cards did not show to be bad:")
    WINNABLE = "winnable", _("Could still be won when you left:")
    UNWINNABLE = "unwinnable", _("Could not be won even from the start:")
    UNKNOWN = "unknown", _("The solver could not find the move that lost:")


class MistakeSearch:
    """From the latest game, or from the one `after` that which the player is leaving."""

    def __init__(self, own_games: GameQuerySet, player: Player | None, after: str) -> None:
        games = [game for game in own_games.with_losses()[:RECENT_LOSSES] if game.is_readable]
        first = next((n + 1 for n, game in enumerate(games) if str(game.pk) == after), 0)
        self.games, self.player = games[first:] + games[:first], player
        self.found: Mistake | None = None
        self.pending: Review | None = None  # that the solver has not finished
        self._findings = Counter[Finding]()
        for game in self.games:
            with reading(game):
                review = Review(game)
            if not review.is_complete:
                self.pending = review
                return
            self._findings[finding := self._finding(review)] += 1
            if finding is Finding.UNSOLVED and str(game.pk) != after:
                self.found = self._set_up(Mistake(review))
                return

    @property
    def findings(self) -> list[tuple[str, int]]:
        return [(str(kind.label), self._findings[kind]) for kind in Finding if self._findings[kind]]

    @property
    def has_unsolved(self) -> bool:
        return bool(self._findings[Finding.UNSOLVED])

    def _finding(self, review: Review) -> Finding:
        if mistake := Mistake.found_by(review):
            is_solved = attempt_at(mistake, self.player).is_solved
            return Finding.SOLVED if is_solved else Finding.UNSOLVED
        if review.losing_move:
            return Finding.LUCK
        if review.turn.last_winnable == len(review.steps):
            return Finding.WINNABLE
        return Finding.UNKNOWN if review.turn.first_lost else Finding.UNWINNABLE

    def _set_up(self, mistake: Mistake) -> Mistake:
        """One that comes round again is asked afresh."""
        attempts = Attempt.objects.filter(player=self.player, key=mistake.key)
        attempts.filter(shows_answer=True).clear_tables()
        return mistake
