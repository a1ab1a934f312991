from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Game
from games.owners import preferences_of
from games.table.viewer import Viewer


def show_frame(
    request: HttpRequest, page: str, game: Game, viewer: Viewer, marked: str = "", **more: object
) -> HttpResponse:
    """One of the pages in templates/viewer/, or for htmx just its frame."""
    board = viewer.board(game.deal, preferences_of(request), marked)
    is_partial = request.htmx  # type: ignore[attr-defined]
    template = f"viewer/{page}_frame.html" if is_partial else f"viewer/{page}.html"
    return render(request, template, {"game": game, "viewer": viewer, "board": board, **more})
