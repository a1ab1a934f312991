import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import Game, Player
from variants import VARIANTS
from variants.base import Variant

LONGEST_NAME = 30


def new_token() -> str:
    return secrets.token_urlsafe(12)


class Challenge(models.Model):
    """One deal, open to whoever has the link."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    maker = models.ForeignKey(Player, models.CASCADE, related_name="challenges")
    variant = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)  # to new players
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.variant} {self.deal}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]


class Entry(models.Model):
    """A player's one attempt. It outlasts its game and its removal, so there is no second."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries", db_index=False)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="entries")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    # When the player was sent to the table. Without it, the time runs from the game's first click.
    started_at = models.DateTimeField(null=True, blank=True)
    had_played = models.BooleanField(default=False)  # this deal, in another game
    is_removed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["player", "challenge"], name="one_entry_for_a_player")
        ]

    def __str__(self) -> str:
        return self.name or f"entry {self.pk}"
