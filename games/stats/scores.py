"""Scores across a player's games of one kind."""

from django.db.models import Max, Sum

from games.models import OWN_POSITION, Game, GameQuerySet


def balance_of(player_id: int, slug: str) -> int:
    """A deal is paid for at its first move, and counts once, by its best attempt.

    A game that began from a review is only practice.
    """
    paid = Game.objects.filter(player=player_id, slug=slug, is_started=True, is_branch=False)
    deals = paid.exclude(deal=OWN_POSITION).values("deal").annotate(best=Max("score"))
    balance: int = deals.aggregate(balance=Sum("best", default=0))["balance"]
    return balance


def best_score(games: GameQuerySet) -> int | None:
    unaided = games.filter(status=Game.Status.WON, win__was_helped=False).exclude(deal=OWN_POSITION)
    best: int | None = unaided.aggregate(best=Max("score"))["best"]
    return best
