from django import template

from games.challenges import race
from games.challenges.models import Attempt, Entry
from games.models import Game

register = template.Library()


@register.filter
def challenge_attempt(game: Game) -> Attempt | None:
    """Its latest, if the game is in several challenges."""
    if not game.is_stored:
        return None
    shown = game.attempts.filter(entry__in=Entry.objects.public().of(game.player).values("pk"))
    return shown.select_related("entry__challenge", "round").order_by("pk").last()


@register.simple_tag
def race_strip(attempt: Attempt | None) -> str:
    return race.race_strip(attempt.entry, attempt.round.number) if attempt else ""
