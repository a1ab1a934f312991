from typing import Any

from django.conf import settings
from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.utils import timezone

from games.models import Player


def pointing_at(target: models.Model) -> dict[str, Any]:
    """The fields by which an action or a report is filtered on its target."""
    return {"target_type": ContentType.objects.get_for_model(target), "target_id": str(target.pk)}


class Record(models.Model):
    """About one row of any table, which it may outlast."""

    target_type = models.ForeignKey(ContentType, models.CASCADE, related_name="+", db_index=False)
    target_id = models.CharField(max_length=64)
    target = GenericForeignKey("target_type", "target_id")
    at = models.DateTimeField("when", default=timezone.now)

    class Meta:
        abstract = True


class Action(Record):
    """A line of the log. To undo one adds another."""

    class Kind(models.TextChoices):
        HIDE_NAME = "hide-name", "Hide the name"
        RESET_NAME = "reset-name", "Reset the name"
        SUSPEND = "suspend", "Suspend the account"
        STRIKE = "strike", "Strike the result"
        TAKE_DOWN = "take-down", "Take down"
        APPOINT = "appoint", "Make a moderator"

    UNDOING = {
        Kind.HIDE_NAME: "Show the name again",
        Kind.RESET_NAME: "Give the name back",
        Kind.SUSPEND: "Reinstate the account",
        Kind.STRIKE: "Restore the result",
        Kind.TAKE_DOWN: "Put back",
        Kind.APPOINT: "Remove as moderator",
    }

    kind = models.CharField(max_length=20, choices=Kind)
    is_undo = models.BooleanField(default=False)
    # None for a command, or once the moderator's own account is deleted.
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="measures_taken",
    )
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="moderation"
    )
    old_name = models.CharField(max_length=150, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "log entry", "log"
        indexes = [models.Index(fields=["target_type", "target_id"])]

    def __str__(self) -> str:
        kind = self.Kind(self.kind)
        return self.UNDOING[kind] if self.is_undo else kind.label


class Report(Record):
    """From a player, or with no reporter from the rule in too_fast.py."""

    class Reason(models.TextChoices):
        NAME = "name", "Name"
        RESULT = "result", "Result"
        GAME = "game", "Made game"
        TOO_FAST = "too-fast", "Too fast"

    reason = models.CharField(max_length=10, choices=Reason)
    reporter = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="reports_sent", db_index=False
    )
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="reports_received"
    )
    name = models.CharField("name as reported", max_length=150, blank=True)
    note = models.CharField(max_length=200, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    closed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="reports_closed",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "target_type", "target_id", "reason", "name"],
                name="one_report_from_a_player",
            )
        ]
        indexes = [models.Index(fields=["target_type", "target_id"])]

    def __str__(self) -> str:
        return f"Report {self.pk}"
