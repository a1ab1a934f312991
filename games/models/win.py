from datetime import date
from typing import Any

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver

from games.models.game import Game, one_for_a_game
from games.models.player import Player
from games.models.signals import guest_absorbed

COMPARED = Q(was_helped=False, is_repeat=False, is_struck=False)  # with other players' wins


class Win(models.Model):
    """A game's first win. Undoing it and winning again changes nothing here."""

    game = one_for_a_game("win")
    start_key = models.CharField(max_length=32)  # the game's, so that comparing needs no join
    day = models.DateField()  # by the player's calendar at the time
    moves = models.PositiveIntegerField()
    seconds = models.PositiveIntegerField()
    was_helped = models.BooleanField(default=False)
    is_repeat = models.BooleanField(default=False)  # the player had won these cards before
    is_struck = models.BooleanField(default=False, db_default=False)  # by a moderator

    class Meta:
        indexes = [
            models.Index(
                fields=["start_key", "moves", "seconds", "game"],
                condition=COMPARED,
                name="compared_wins",
            ),
            models.Index(fields=["day", "game"], name="latest_wins"),
        ]

    def __str__(self) -> str:
        return f"{self.moves} moves on {self.day}"

    @classmethod
    def just_made(cls, game: Game, day: date) -> "Win":
        """Not yet saved."""
        player, key = game.player, game.start_key
        return cls(
            game=game,
            start_key=key,
            day=day,
            moves=game.move_count,
            seconds=int(game.elapsed.total_seconds()),
            was_helped=game.is_branch or player.help.filter(start_key=key).exists(),
            is_repeat=player.games.filter(start_key=key, won_at__isnull=False).exists(),
        )


@receiver(guest_absorbed)  # on import, and so before the features that copy `was_helped`
def join_records(member: Player, **kwargs: Any) -> None:
    """Help that either had before a win, and either's earlier win, now count against it."""
    wins, won_at = Win.objects.filter(game__player=member), OuterRef("game__won_at")
    helped = member.help.filter(start_key=OuterRef("start_key"), first_at__lte=won_at)
    wins.filter(Exists(helped), was_helped=False).update(was_helped=True)
    won = member.games.filter(start_key=OuterRef("start_key"), won_at__lt=won_at)
    wins.filter(Exists(won), is_repeat=False).update(is_repeat=True)
