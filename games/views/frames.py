"""The parts of a page that htmx swaps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from zlib_ng import zlib_ng

from games.batches import Outcome
from games.models import Game
from games.owners import own_games, preferences_of
from games.preferences import Preferences
from games.record.daily import DailyRecord, date_of_daily
from games.record.zones import today_for, zone_for
from games.table.board import Board
from games.table.viewer import Viewer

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


def show_frame(
    request: HttpRequest,
    page: str,
    game: Game,
    viewer: Viewer,
    marked: str = "",
    *,
    is_owner: bool = True,
    **more: object,
) -> HttpResponse:
    """One of the pages in templates/viewer/, or for htmx just its frame."""
    preferences = game.player.preferences if is_owner else preferences_of(request)
    board = viewer.board(game.deal, preferences, marked)
    is_partial = request.htmx  # type: ignore[attr-defined]
    template = f"viewer/{page}_frame.html" if is_partial else f"viewer/{page}.html"
    context = {"game": game, "viewer": viewer, "board": board, "is_owner": is_owner}
    return render(request, template, context | more)
