from typing import Any

from django.db import models

from games.models import Player
from games.models.clickable import Clickable


class Attempt(Clickable):
    """A player at one puzzle: how the table stands, and how their first try came out."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    key = models.CharField(max_length=64)  # a puzzle's game and deal, or a mistake's position_key
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    is_mistake = models.BooleanField(default=False)

    move = models.CharField(max_length=20, blank=True)  # the one now on the table
    shows_answer = models.BooleanField(default=False)

    # The first try. Later ones change neither.
    was_solved = models.BooleanField(null=True, blank=True)
    rating_change = models.SmallIntegerField(default=0)

    class Meta:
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


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    """Where both have tried a puzzle, the member's try stands."""
    member.attempts.filter(was_solved=None, key__in=guest.attempts.values("key")).delete()
    guest.attempts.exclude(key__in=member.attempts.values("key")).update(player=member)
