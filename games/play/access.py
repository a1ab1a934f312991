from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Concatenate
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from games.models import Game
from games.play.damage import reading
from games.players.owners import own_game_or_404
from games.refusals import Problem, Refusal, Remedy

GameView = Callable[Concatenate[HttpRequest, Game, ...], HttpResponse]


def owned_game_view(
    *methods: str, even_if_secret: bool = False
) -> Callable[[GameView], Callable[..., HttpResponse]]:
    """Hands a view its game. Ownership comes first, so a stranger gets 404, never 403 or 405.

    A tournament's secret game is refused, unless the view says that it gives nothing away.
    """

    def decorate(view: GameView) -> Callable[..., HttpResponse]:
        guarded = require_http_methods(list(methods))(csrf_protect(view))

        @csrf_exempt  # only from the middleware: `guarded` makes the same check
        @wraps(view)
        def for_owner(request: HttpRequest, game_id: UUID, **kwargs: object) -> HttpResponse:
            game = own_game_or_404(request, game_id)
            with reading(game):
                game.reveal_if_overdue()
                if game.is_secret and not even_if_secret:
                    raise secret_refusal()
                return guarded(request, game, **kwargs)

        return for_owner

    return decorate


def secret_refusal() -> Refusal:
    return Refusal(HTTPStatus.FORBIDDEN, Problem.SECRET_DEAL(), Remedy.FINISH_FIRST())


def refuse_until_closed(game: Game) -> None:
    """For what would show a finished player's deal to those who are still playing."""
    if game.is_in_open_tournament:
        raise Refusal(HTTPStatus.FORBIDDEN, Problem.SECRET_DEAL(), Remedy.WAIT_FOR_CLOSING())
