"""Storing a game's rules, and whose they are."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.lookup import unnamed
from games.made.models import MadeRules, Making
from games.models import Player
from games.players.owners import find_player, locked_player
from games.players.rate_limits import MAKING
from games.refusals import Problem, Refusal, Remedy
from variants.rules_text import MadeGame


def make(request: HttpRequest, variant: MadeGame) -> str:
    """The slug to play. Rules that change nothing are the game that they are based on."""
    if variant.parent and not (variant.changes or variant.name):
        return variant.parent.slug
    stored = MadeRules.objects.filter(slug=variant.slug)
    if stored.filter(is_hidden=True).exists():
        raise Refusal(HTTPStatus.FORBIDDEN, Problem.TAKEN_DOWN(), Remedy.NOTHING_CHANGED())
    if not stored.made_by(find_player(request)).exists():
        MAKING.spend(request)
        with locked_player(request) as player:
            fields = {"rules": variant.rules_text, "opened_at": timezone.now()}
            rules, _ = MadeRules.objects.update_or_create(slug=variant.slug, defaults=fields)
            Making.objects.get_or_create(player=player, game=rules)
    return variant.slug


def exported(player: Player | None) -> Iterator[dict[str, Any]]:
    """With those only played, whose saved games mean nothing without their rules."""
    made_at = dict(Making.objects.filter(player=player).values_list("game", "made_at"))
    for row in MadeRules.objects.of(player).order_by("pk"):
        rules = row.rules
        if row.is_hidden and row.slug not in made_at:
            rules = unnamed(row.as_written).rules_text
        yield {
            "variant": row.slug,
            "rules": rules,
            "made_at": made_at.get(row.slug),
            "is_taken_down": row.is_hidden,
        }


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    guest.makings.exclude(game__in=member.makings.values("game")).update(player=member)
