from django.db import models

from games.models.player import Player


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

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "slug", "day"], name="one_win_for_a_daily")
        ]
        indexes = [
            models.Index(
                fields=["slug", "day", "is_retry", "seconds", "won_at"],
                condition=models.Q(was_helped=False),
                name="daily_board",
            )
        ]

    def __str__(self) -> str:
        return f"{self.slug} on {self.day}"
