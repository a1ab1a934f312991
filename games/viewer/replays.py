"""Replays: the owner's, and those behind a link that the owner has made."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Game, Help, Player, ReplayLink
from games.play import attempts
from games.play.access import owned_game_view, refuse_until_closed
from games.play.damage import reading
from games.players.owners import find_player, keeps_cookies, locked_player
from games.players.rate_limits import NEW_GAMES
from games.viewer.frames import Viewer, show_frame


@never_cache
@owned_game_view("GET", "HEAD", "POST")
def share(request: HttpRequest, game: Game) -> HttpResponse:
    refuse_until_closed(game)
    if request.method != "POST":
        return render(request, "viewer/share.html", {"game": game})
    if "withdraw" in request.POST:
        ReplayLink.objects.filter(game=game).delete()
    else:
        ReplayLink.objects.get_or_create({"token": secrets.token_urlsafe(12)}, game=game)
    return redirect("share", game.pk)


@never_cache
@owned_game_view("GET", "HEAD")
def own_replay(request: HttpRequest, game: Game) -> HttpResponse:
    viewer = Viewer.of(game, game.steps_to_replay, request.GET.get("at", 0))
    return show_frame(request, "replay", game, viewer)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shared_replay(request: HttpRequest, token: str) -> HttpResponse:
    game = shared_game_or_404(token)
    with reading(game):
        if request.method == "POST":
            return _try_this_deal(request, game)
        # A link from elsewhere opens at the start, so that the warning comes before the help.
        is_arriving = request.headers.get("Sec-Fetch-Site") in ("none", "cross-site", "same-site")
        at = 0 if is_arriving and game.has_win_to_replay else request.GET.get("at", 0)
        viewer = Viewer.of(game, game.steps_to_replay, at)
        if game.has_win_to_replay and viewer.at and keeps_cookies(request):
            _record_help(request, game)
        return show_frame(request, "replay", game, viewer, is_owner=False)


def shared_game_or_404(token: str) -> Game:
    games = Game.objects.filter(player__is_being_erased=False).exclude(win__is_struck=True)
    games = games.exclude(player__in=Player.objects.suspended())
    return get_object_or_404(games.select_related("win"), replay_link__token=token)


def _record_help(request: HttpRequest, game: Game) -> None:
    if player := find_player(request):
        Help.record(game, Help.Kind.SOLUTION, player)
        return
    NEW_GAMES.spend(request)  # or made-up cookies could make players without end
    with locked_player(request) as player:
        Help.record(game, Help.Kind.SOLUTION, player)


def _try_this_deal(request: HttpRequest, game: Game) -> HttpResponse:
    attempt = Game.starting_at(game.variant, game.opening, game.deal)
    attempt.revision = 1
    return redirect(attempts.resumed_or_stored(request, attempt))
