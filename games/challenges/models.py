import secrets
from typing import Any

from django.db import models
from django.db.models import Case, Exists, OuterRef, Q, Value, When
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.lookup import variant_for
from games.models import Game, Player
from variants.rules.variant import Variant

LONGEST_NAME = 30


def new_token() -> str:
    return secrets.token_urlsafe(12)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def public(self) -> "ChallengeQuerySet":
        """Every page starts from these."""
        return self.filter(is_taken_down=False)

    def made_by(self, player: Player | None) -> "ChallengeQuerySet":
        return self.filter(maker=player) if player else self.none()

    def of(self, player: Player | None) -> "ChallengeQuerySet":
        """Made or entered."""
        return self.made_by(player) | self.filter(
            pk__in=Entry.objects.of(player).values("challenge")
        )

    def slugs(self) -> "models.QuerySet[Any, Any]":
        """Of the games that they are played in, as a subquery."""
        return self.values("slug")

    def deserted(self) -> "ChallengeQuerySet":
        """Its maker and all its players are gone, and no challenge leads to it as a rematch."""
        players = Entry.objects.filter(challenge=OuterRef("pk"), player__isnull=False)
        before = Challenge.objects.filter(rematch=OuterRef("pk"))
        in_use = Q(maker__isnull=False) | Q(entries__player__isnull=False)
        return self.filter(~Exists(players), ~Exists(before.filter(in_use)), maker=None)


class Challenge(models.Model):
    """One deal, open to whoever has the link. It outlasts its maker's account."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    maker = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)  # to new players
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    is_taken_down = models.BooleanField(default=False, db_default=False)  # by a moderator

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.slug} {self.deal}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @property
    def variant(self) -> Variant:
        return variant_for(self.slug)

    @property
    def public_rematch(self) -> "Challenge | None":
        return self.rematch if self.rematch and not self.rematch.is_taken_down else None


class EntryQuerySet(models.QuerySet["Entry"]):
    def public(self) -> "EntryQuerySet":
        """Those that others may see, each with the `public_name` that they may see it by."""
        shown = self.filter(is_removed=False, is_struck=False, challenge__is_taken_down=False)
        name = Case(When(player__is_name_hidden=True, then=Value("")), default="name")
        return shown.exclude(player__in=Player.objects.suspended()).annotate(public_name=name)

    def of(self, player: Player | None) -> "EntryQuerySet":
        """To filter by no player would find the entries of deleted accounts."""
        return self.filter(player=player) if player else self.none()


class Entry(models.Model):
    """A player's one attempt. It outlasts its game and its removal, so there is no second.

    It also outlasts the player's account, without its name, so that nobody's place changes.
    """

    class State(models.TextChoices):
        WON = "won", _("Won")
        PLAYING = "playing", _("Playing")
        STUCK = "stuck", _("Dead end")  # from which a move can still be taken back
        GAVE_UP = "gave-up", _("Gave up")
        DELETED = "deleted", _("Game deleted")

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="entries", db_index=False
    )
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="entries")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)  # when the challenge was accepted
    had_played = models.BooleanField(default=False)  # this deal, in another game
    is_removed = models.BooleanField(default=False)  # by the challenge's maker
    is_struck = models.BooleanField(default=False, db_default=False)  # by a moderator

    # Stored once, at the win or on giving up. Until then they are read from the game.
    final_state = models.CharField(max_length=10, choices=State, blank=True)
    position = models.JSONField(null=True, blank=True)
    seconds = models.PositiveIntegerField(null=True, blank=True)  # to the win
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    was_helped = models.BooleanField(default=False)
    was_restarted = models.BooleanField(default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["player", "challenge"], name="one_entry_for_a_player")
        ]

    def __str__(self) -> str:
        return self.name or f"entry {self.pk}"

    @property
    def state(self) -> State:
        if self.final_state:
            return self.State(self.final_state)
        if not (self.game and self.game.is_readable):
            return self.State.DELETED
        return self.State.STUCK if self.game.status == Game.Status.STUCK else self.State.PLAYING

    @property
    def is_finished(self) -> bool:
        return self.state not in (self.State.PLAYING, self.State.STUCK)
