from datetime import timedelta

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import models
from django.utils import timezone

from games.models.preferences import Preferences
from games.models.signals import guest_absorbed


class PlayerQuerySet(models.QuerySet["Player"]):
    def suspended(self) -> "PlayerQuerySet":
        """Members whose account is not active. Nothing of theirs is shown to anyone else."""
        return self.filter(user__in=get_user_model().objects.filter(is_active=False))

    def being_erased(self) -> "PlayerQuerySet":
        return self.filter(is_being_erased=True)


class Player(models.Model):
    """Owns games and settings: a member, or a guest known by a cookie."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # A hash of the cookie, so that a copy of the database lets nobody in.
    guest_token = models.CharField(max_length=64, unique=True, null=True, blank=True)
    settings = models.JSONField(default=dict, blank=True)  # only those the player has changed
    created_at = models.DateTimeField(default=timezone.now)
    visited_at = models.DateTimeField(default=timezone.now)  # a guest's, to within a day
    played_on = models.DateField(null=True, blank=True)  # last, so that a day counts them once
    is_name_hidden = models.BooleanField(default=False, db_default=False)  # by a moderator
    is_being_erased = models.BooleanField(default=False, db_default=False)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(is_being_erased=True), name="being_erased"
            )
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user__isnull=False, guest_token__isnull=True)
                | models.Q(user__isnull=True, guest_token__isnull=False),
                name="player_is_member_or_guest",
            )
        ]

    def __str__(self) -> str:
        return str(self.user or f"guest {self.pk}")

    @property
    def preferences(self) -> Preferences:
        return Preferences.from_stored(self.settings)

    @property
    def public_name(self) -> str:
        """Empty, but for a member who has chosen to be named."""
        is_named = self.preferences.public_name and not self.is_name_hidden
        return self.user.username if is_named and self.user else ""

    def choose(self, **settings: object) -> None:
        """Stores only real changes, so that a merge at login can tell choices from defaults."""
        current = self.preferences
        self.settings |= {k: v for k, v in settings.items() if v != getattr(current, k)}
        self.save(update_fields=["settings"])

    def absorb(self, guest: "Player") -> None:
        """Take over all that a guest has. Where both chose a setting, this player's stands.

        Both must be locked, or a game stored by another tab at this moment would go with the guest.
        """
        guest.games.update(player=self)
        guest.help.update(player=self)
        favourites = sorted({*guest.preferences.favourites, *self.preferences.favourites})
        self.settings = guest.settings | self.settings
        if favourites:
            self.settings["favourites"] = favourites
        self.is_name_hidden |= guest.is_name_hidden
        self.played_on = max(filter(None, [self.played_on, guest.played_on]), default=None)
        self.save(update_fields=["settings", "is_name_hidden", "played_on"])
        guest_absorbed.send(Player, member=self, guest=guest)
        guest.delete()


class RecentLogin(models.Model):
    """Whose a guest's cookie became, for the requests that were on their way at the time."""

    LASTS = timedelta(minutes=5)

    guest_token = models.CharField(primary_key=True, max_length=64)  # as Player.guest_token
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.user} at {self.at}"
