from django import template
from django.utils.translation import gettext as _

from games.models import Game
from games.stats.results import Result, result_of

register = template.Library()


@register.filter
def result_label(game: Game) -> str:
    """An unfinished game says how it stands."""
    if (result := result_of(game)) != Result.UNFINISHED:
        return str(result.label)
    if game.status == Game.Status.PLAYING:
        return _("%(percent)s%% done") % {"percent": game.percent_done}
    return game.get_status_display()
