"""Scores across a player's games of one kind."""

from django.db.models import Max, Sum

from games.models import OWN_POSITION, Game, GameQuerySet


def balance_of(games: GameQuerySet) -> int:
    """A game is paid for at its first move. One that began from a review is only practice."""
    paid_for = games.filter(is_started=True, is_branch=False).exclude(deal=OWN_POSITION)
    return paid_for.aggregate(total=Sum("score"))["total"] or 0


def best_score(games: GameQuerySet) -> int | None:
    unaided = games.filter(status=Game.Status.WON, was_helped=False).exclude(deal=OWN_POSITION)
    best: int | None = unaided.aggregate(best=Max("score"))["best"]
    return best
