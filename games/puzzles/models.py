from django.db import models

from games.models import Player
from games.models.clickable import Clickable

FIRST_RATING = 1100


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def rated(self) -> "AttemptQuerySet":
        """The first tries at shipped puzzles, in the order in which they were made."""
        return self.filter(is_mistake=False, was_solved__isnull=False).order_by("tried_at", "pk")

    def clear_tables(self) -> int:
        """So that they are asked afresh. The results stay."""
        revision = models.F("revision") + 1
        return self.update(move="", selection=None, shows_answer=False, revision=revision)


class Attempt(Clickable):
    """A player at one puzzle: how the table stands, and how their first try came out."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    key = models.CharField(max_length=64)  # a puzzle's game and deal, or a mistake's position_key
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    is_mistake = models.BooleanField(default=False)

    move = models.TextField(blank=True)  # those now on the table, with spaces between
    shows_answer = models.BooleanField(default=False)
    is_solved = models.BooleanField(default=False)  # at any try, while the answer was not shown

    # The first try. Later ones change none of these.
    was_solved = models.BooleanField(null=True, blank=True)
    rating_change = models.SmallIntegerField(default=0)
    rating_after = models.IntegerField(null=True, blank=True)  # the player's, if it was rated
    tried_at = models.DateTimeField(null=True, blank=True)
    elapsed = models.DurationField(null=True, blank=True)  # if the page had a clock
    themes = models.CharField(max_length=100, blank=True)  # values of Theme, with spaces between

    objects = AttemptQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["player", "tried_at"], name="tries_in_order")]
        constraints = [
            models.UniqueConstraint(fields=["player", "key"], name="one_attempt_at_a_puzzle")
        ]

    def __str__(self) -> str:
        return self.key


class PuzzleRating(models.Model):
    """How far first tries have moved a puzzle from the rating that it was shipped with."""

    key = models.CharField(primary_key=True, max_length=64)  # as Attempt.key
    change = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.key}: {self.change:+}"
