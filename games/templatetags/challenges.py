from django import template
from django.template.loader import render_to_string

from games.challenges.models import Entry
from games.challenges.race import race_context
from games.models import Game

register = template.Library()


@register.filter
def challenge_entry(game: Game) -> Entry | None:
    """Its latest, if the game is in several challenges."""
    if not game.is_stored:
        return None
    return game.entries.public().select_related("challenge").order_by("pk").last()


@register.simple_tag
def race_strip(game: Game) -> str:
    entry = challenge_entry(game)
    return render_to_string("challenges/race.html", race_context(entry)) if entry else ""
