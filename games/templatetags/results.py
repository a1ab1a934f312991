from django import template

from games.models import Game
from games.stats.results import Result, result_of

register = template.Library()


@register.filter
def result_label(game: Game) -> str:
    """An unfinished game says how it stands."""
    if (result := result_of(game)) != Result.UNFINISHED:
        return str(result.label)
    if game.status == Game.Status.PLAYING:
        return f"{game.percent_done}% done"
    return game.get_status_display()
