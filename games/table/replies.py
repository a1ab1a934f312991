"""The table as htmx swaps it in."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.models import Game
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.players.owners import own_games
from games.players.zones import today_for, zone_for
from games.stats.daily import DailyRecord, date_of_daily
from games.table.table import Table


def table_for(request: HttpRequest, outcome: Outcome, preferences: Preferences) -> Table:
    game, table = outcome.game, Table(outcome, preferences)
    if game.status == Game.Status.WON:
        today, zone = today_for(request, preferences), zone_for(request, preferences)
        if date_of_daily(game.variant, game.deal, today):
            table.daily_streak = DailyRecord(game.variant, own_games(request), today, zone).streak
    return table


def table_reply(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    """The template is drawn without the request, as it needs no context processor."""
    table = table_for(request, outcome, outcome.game.player.preferences)
    return HttpResponse(render_to_string("table/game.html", table.context))
