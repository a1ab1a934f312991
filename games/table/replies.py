"""The table as htmx swaps it in."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.coach.par import par_of
from games.models import Game
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.play.goals import goal_of
from games.players.zones import today_for, zone_for
from games.stats.daily import is_daily
from games.stats.win_summary import WinSummary
from games.table.table import Table


def table_for(
    request: HttpRequest,
    outcome: Outcome[Game],
    preferences: Preferences,
    *,
    may_search: bool = False,
) -> Table:
    game, table = outcome.row, Table(outcome, preferences)
    today = today_for(request, preferences)
    if goal := goal_of(game, today):
        table.is_goal_past = goal.day < today
        # A deal that has come round again as a daily deal is simply to be won.
        if not (table.is_goal_past and is_daily(game.slug, game.deal, today)):
            table.daily_goal = goal
    if game.status == Game.Status.WON and not game.is_secret:
        table.win_summary = WinSummary(game, today, zone_for(request, preferences))
        table.par = par_of(game, may_search=may_search)
    return table


def table_reply(
    request: HttpRequest, outcome: Outcome[Game], *, may_search: bool = False, known_steps: int = 0
) -> HttpResponse:
    """The template is drawn without the request, as it needs no context processor."""
    table = table_for(request, outcome, outcome.row.player.preferences, may_search=may_search)
    table.known_steps = known_steps
    return HttpResponse(render_to_string("table/reply.html", table.context))
