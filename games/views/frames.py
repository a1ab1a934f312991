"""The parts of a page that htmx swaps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from games.batches import Outcome
from games.models import Game
from games.owners import preferences_of
from games.table.board import Board
from games.table.viewer import Viewer


def table_reply(outcome: Outcome) -> HttpResponse:
    """Drawn without the request, as it needs nothing from the context processors."""
    board = Board(outcome, outcome.game.player.preferences)
    return HttpResponse(render_to_string("table/game.jinja", {"board": board}, using="jinja2"))


def show_frame(
    request: HttpRequest, page: str, game: Game, viewer: Viewer, marked: str = "", **more: object
) -> HttpResponse:
    """One of the pages in templates/viewer/, or for htmx just its frame."""
    board = viewer.board(game.deal, preferences_of(request), marked)
    is_partial = request.htmx  # type: ignore[attr-defined]
    template = f"viewer/{page}_frame.html" if is_partial else f"viewer/{page}.html"
    return render(request, template, {"game": game, "viewer": viewer, "board": board, **more})
