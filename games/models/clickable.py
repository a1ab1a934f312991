from django.db import models
from django.utils import timezone


class Clickable(models.Model):
    """A row that takes batches of clicks: a game, or an attempt at a puzzle."""

    revision = models.PositiveIntegerField(default=0)
    last_batch = models.CharField(max_length=64, blank=True)
    selection = models.PositiveSmallIntegerField(null=True, blank=True)  # the card in hand, by id
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
