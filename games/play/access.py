from collections.abc import Callable
from functools import wraps
from typing import Concatenate
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from games.models import Game
from games.play.damage import reading
from games.players.owners import own_game_or_404

GameView = Callable[Concatenate[HttpRequest, Game, ...], HttpResponse]


def owned_game_view(*methods: str) -> Callable[[GameView], Callable[..., HttpResponse]]:
    """Hands a view its game. Ownership comes first, so a stranger gets 404, never 403 or 405."""

    def decorate(view: GameView) -> Callable[..., HttpResponse]:
        guarded = require_http_methods(list(methods))(csrf_protect(view))

        @csrf_exempt  # only from the middleware: `guarded` makes the same check
        @wraps(view)
        def for_owner(request: HttpRequest, game_id: UUID, **kwargs: object) -> HttpResponse:
            game = own_game_or_404(request, game_id)
            with reading(game):
                return guarded(request, game, **kwargs)

        return for_owner

    return decorate
