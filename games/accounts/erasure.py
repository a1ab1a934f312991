"""Deleting everything that the site holds about a player."""

from django.db import transaction

from games.accounts.models import User
from games.challenges.models import Challenge
from games.models import Player


@transaction.atomic
def erase(user: User | None, player: Player | None) -> bool:
    """False if there was nothing. The locks make other tabs' writes come before it or after."""
    if user:
        User.objects.select_for_update().filter(pk=user.pk).first()  # a first Player may be coming
        players = Player.objects.filter(user=user)
    else:
        players = Player.objects.filter(pk=player.pk) if player else Player.objects.none()
    locked = players.select_for_update().first()
    owner = user or locked
    challenges = list(Challenge.objects.of(locked).values_list("pk", flat=True))
    is_erased = bool(owner and owner.delete()[0])
    Challenge.objects.filter(pk__in=challenges).deserted().delete()
    return is_erased
