from typing import Any

from django.db import models
from django.utils import timezone

from games.models.game import Game


class ReviewResult(models.Model):
    """What the review of one of a game's lines last found."""

    # With no constraint, as for a Checkpoint.
    game = models.ForeignKey(
        Game, models.CASCADE, related_name="reviews", db_index=False, db_constraint=False
    )
    line = models.PositiveSmallIntegerField()  # numbered from 1
    accuracy = models.PositiveSmallIntegerField()  # in percent
    mistakes = models.JSONField(default=list, blank=True)  # each a step, a move and a fault
    reviewed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "line"], name="one_review_for_a_line")
        ]

    def __str__(self) -> str:
        return f"{self.accuracy}% in line {self.line} of {self.game_id}"

    @classmethod
    def keep(
        cls, game: Game, line: int, accuracy: int | None, mistakes: list[dict[str, Any]]
    ) -> None:
        """A line with too few choices for an accuracy has no result."""
        if accuracy is None:
            cls.objects.filter(game=game, line=line).delete()
            return
        ReviewResult.objects.bulk_create(
            [ReviewResult(game=game, line=line, accuracy=accuracy, mistakes=mistakes)],
            update_conflicts=True,
            unique_fields=["game", "line"],
            update_fields=["accuracy", "mistakes"],
        )
