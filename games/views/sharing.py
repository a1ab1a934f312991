"""Replays: the owner's, and those behind a link that the owner has made."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.allowances import owner_for_new_game
from games.damage import reading
from games.history import positions_of
from games.models import Game, Help
from games.owners import ensure_player
from games.table.viewer import Viewer
from games.views.access import owned_game_view
from games.views.frames import show_frame


@never_cache
@owned_game_view("GET", "HEAD", "POST")
def share(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        return render(request, "games/share.html", {"game": game})
    token = None if "withdraw" in request.POST else game.share_token or secrets.token_urlsafe(12)
    Game.objects.filter(pk=game.pk).update(share_token=token)
    return redirect("share", game.pk)


@never_cache
@owned_game_view("GET", "HEAD")
def own_replay(request: HttpRequest, game: Game) -> HttpResponse:
    return _replay(request, game, is_owner=True)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shared_replay(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(Game, share_token=token)
    with reading(game):
        if request.method != "POST":
            if game.won_at and request.GET.get("at", "0") != "0":
                Help.record(game, Help.Kind.SOLUTION, ensure_player(request))
            return _replay(request, game, is_owner=False)
        attempt = Game.starting_at(game.rules, game.opening, game.deal)
    attempt.player, attempt.revision = owner_for_new_game(request), 1
    attempt.save()
    return redirect(attempt)


def _replay(request: HttpRequest, game: Game, *, is_owner: bool) -> HttpResponse:
    viewer = Viewer(game.rules, positions_of(game), game.played_steps, request.GET.get("at", 0))
    return show_frame(request, "replay", game, viewer, is_owner=is_owner)
