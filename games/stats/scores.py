"""Scores across a player's games of one kind."""

from django.db import connection
from django.db.models import Max

from games.models import OWN_POSITION, Game, GameQuerySet

# In SQL since every click in a game for money asks, as `games.queries` explains.
_BALANCE = (
    "SELECT SUM(score) FROM games_game"
    " WHERE player_id = %s AND variant = %s AND is_started AND NOT is_branch AND deal <> %s"
)


def balance_of(player_id: int, slug: str) -> int:
    """A game is paid for at its first move. One that began from a review is only practice."""
    with connection.cursor() as cursor:
        cursor.execute(_BALANCE, [player_id, slug, OWN_POSITION])
        return cursor.fetchone()[0] or 0


def best_score(games: GameQuerySet) -> int | None:
    unaided = games.filter(status=Game.Status.WON, was_helped=False).exclude(deal=OWN_POSITION)
    best: int | None = unaided.aggregate(best=Max("score"))["best"]
    return best
