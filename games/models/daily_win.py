from django.db import models

from games.models.player import Player


class DailyWinQuerySet(models.QuerySet["DailyWin"]):
    def on_board(self) -> "DailyWinQuerySet":
        wins = self.filter(was_helped=False, is_struck=False)
        return wins.exclude(player__in=Player.objects.suspended())


class DailyWin(models.Model):
    """A player's first win of a daily deal on its day.

    It outlasts the game and the account, so that deleting them moves nobody on the board.
    """

    RANKING = "is_retry", "seconds", "won_at"

    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="daily_wins", db_index=False
    )
    slug = models.SlugField(db_index=False)
    day = models.DateField()
    won_at = models.DateTimeField()
    seconds = models.PositiveIntegerField()
    moves = models.PositiveIntegerField()
    was_helped = models.BooleanField()
    is_retry = models.BooleanField()  # after a Restart, or another game with the same cards
    is_struck = models.BooleanField(default=False, db_default=False)  # by a moderator

    objects = DailyWinQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "slug", "day"], name="one_win_for_a_daily")
        ]
        indexes = [
            models.Index(
                fields=["slug", "day", "is_retry", "seconds", "won_at", "player"],
                condition=models.Q(was_helped=False, is_struck=False),
                name="daily_board",
            )
        ]

    def __str__(self) -> str:
        return f"{self.slug} on {self.day}"
