"""The table as htmx swaps it in."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from zlib_ng import zlib_ng

from games.models import Game
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.players.owners import own_games
from games.players.zones import today_for, zone_for
from games.stats.daily import DailyRecord, date_of_daily
from games.table.board import Board

GZIP_FORMAT = 16 + zlib_ng.MAX_WBITS


def board_for(request: HttpRequest, outcome: Outcome, preferences: Preferences) -> Board:
    game, board = outcome.game, Board(outcome, preferences)
    if game.status == Game.Status.WON:
        today, zone = today_for(request, preferences), zone_for(request, preferences)
        if date_of_daily(game.variant, game.deal, today):
            board.daily_streak = DailyRecord(game.variant, own_games(request), today, zone).streak
    return board


def table_reply(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    """The template is drawn without the request, as it needs no context processor."""
    board = board_for(request, outcome, outcome.game.player.preferences)
    html = render_to_string("table/game.jinja", {"board": board}, using="jinja2").encode()
    if "gzip" not in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(html)
    # As small as GZipMiddleware would make it, in a third of the time. It holds no secret to pad.
    packed = zlib_ng.compress(html, 5, GZIP_FORMAT)
    return HttpResponse(packed, headers={"Content-Encoding": "gzip"})
