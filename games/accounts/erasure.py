"""Deleting everything that the site holds about a player.

One short transaction takes the player out of sight and out of reach. Their rows then go a few at a
time, so that no click waits long for SQLite's one writer. `prune` finishes what was interrupted.
"""

import secrets
import time
from collections.abc import Iterator
from typing import Any

from django.db import models, transaction
from django.db.models import QuerySet

from games.accounts.models import User
from games.challenges.models import Challenge
from games.made import removal
from games.made.models import MadeRules
from games.models import Player
from games.models.signals import erasure_begun

AT_A_TIME = 100  # rows


def erase(user: User | None, player: Player | None) -> bool:
    """False if there was nothing. The locks make other tabs' writes come before it or after."""
    with transaction.atomic():
        if user:
            players = Player.objects.filter(user=user)
            # A first Player may be coming.
            user = User.objects.select_for_update().filter(pk=user.pk).first()
        else:
            players = Player.objects.filter(pk=player.pk) if player else Player.objects.none()
        leaving = begin_erasing(players)
        if user:
            user.delete()
    if leaving:
        finish_erasing(leaving)
    return bool(user or leaving)


@transaction.atomic
def begin_erasing(players: QuerySet[Player]) -> Player | None:
    """Makes the first of them a guest whose cookie nobody has."""
    if player := players.select_for_update().first():
        erasure_begun.send(Player, instance=player)
        player.user, player.guest_token, player.settings = None, secrets.token_hex(16), {}
        player.is_being_erased = True
        player.save()
    return player


def finish_erasing(player: Player) -> None:
    challenges = list(Challenge.objects.of(player).values_list("pk", flat=True))
    made = list(MadeRules.objects.of(player).values_list("pk", flat=True))
    for relation in Player._meta.related_objects:
        name, rows = relation.field.name, relation.field.model._base_manager
        for keys in _batches(rows.filter(**{name: player})):
            # Without the owner's filter, by whose index SQLite would scan all their rows each time.
            batch = rows.filter(pk__in=keys)
            if relation.on_delete is models.SET_NULL:
                batch.update(**{name: None})
            else:
                batch.only("pk").delete()
    with transaction.atomic():  # with whatever a request that was under way has added
        if locked := Player.objects.select_for_update().filter(pk=player.pk).first():
            locked.delete()
    for start in range(0, len(challenges), AT_A_TIME):
        theirs = Challenge.objects.filter(pk__in=challenges[start : start + AT_A_TIME])
        delete_gently(theirs.deserted())
    for start in range(0, len(made), AT_A_TIME):
        removal.remove(MadeRules.objects.filter(pk__in=made[start : start + AT_A_TIME]).deserted())


def delete_gently(rows: QuerySet[Any]) -> None:
    for keys in _batches(rows):
        rows.filter(pk__in=keys).only("pk").delete()


def _batches(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """SQLite has no queue. A waiting writer only tries now and then, so the lock must rest."""
    while keys := list(rows.order_by().values_list("pk", flat=True)[:AT_A_TIME]):
        began = time.monotonic()
        yield keys
        if len(keys) == AT_A_TIME:
            time.sleep(time.monotonic() - began)
