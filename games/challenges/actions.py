"""What makers and players can do. Where it cannot be undone, a GET asks first."""

from http import HTTPStatus
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games import catalogue
from games.challenges import finishing, making
from games.challenges.entering import NoEntry
from games.challenges.forms import TournamentForm
from games.challenges.models import Challenge
from games.challenges.results import standings_of
from games.challenges.views import form_page, own_entry_or_404
from games.models import Game
from games.play import attempts
from games.play.access import owned_game_view
from games.players.owners import find_player, own_game_or_404, own_games, preferences_of
from games.players.zones import zone_for
from games.refusals import Refusal, Remedy
from games.table.forms import DealForm, NewDealForm


@owned_game_view("POST")
def make(request: HttpRequest, game: Game) -> HttpResponse:
    return redirect(making.challenge_from(request, game))


@require_POST
def make_at_the_table(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    """The table's game may not be stored yet, as nothing is until the first click."""
    variant, deal, table = (
        catalogue.variant_or_404(slug),
        DealForm({"deal": number}),
        NewDealForm(request.POST),
    )
    if not (deal.is_valid() and table.is_valid()):
        raise Http404
    game = Game.dealt(variant, deal.cleaned_data["deal"])
    game_id: UUID = table.cleaned_data["game"] or game.pk
    if not Game.objects.filter(pk=game_id).exists():
        game.pk, game.revision = game_id, 1
        attempts.store(request, game)
    return redirect(making.challenge_from(request, own_game_or_404(request, game_id)))


@never_cache
@form_page
def make_tournament(request: HttpRequest) -> HttpResponse:
    zone, first = zone_for(request, preferences_of(request)), request.GET.get("game", "")
    with timezone.override(zone):
        data = request.POST if request.method == "POST" else None
        form = TournamentForm(data, own_games(request).made_variants(), first)
        if form.is_valid():
            given = form.cleaned_data
            return redirect(making.tournament_of(request, given["variants"], given["closes_at"]))
        status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
        return render(request, "challenges/new.html", {"form": form, "zone": zone}, status=status)


@never_cache
@form_page
def give_up(request: HttpRequest, challenge_token: str) -> HttpResponse:
    """The deal under way. With `game`, only if it is that one, as an older tab may be asking."""
    entry = own_entry_or_404(request, challenge_token)
    game = entry.under_way and entry.under_way.game
    meant = request.POST.get("game") or request.GET.get("game")
    if not game or (meant and meant != str(game.pk)):
        return redirect(entry.challenge)
    if request.method != "POST":
        context = {"challenge": entry.challenge, "game": game}
        return render(request, "challenges/give_up.html", context)
    with transaction.atomic():  # here, unlike New deal, it is final even before the first move
        same = own_games(request).filter(pk=game.pk)
        same.leave()
        for left in same:  # as it is now
            finishing.finish_attempts_of(left)
    return redirect(entry.challenge)


@require_POST
def rematch(request: HttpRequest, challenge_token: str) -> HttpResponse:
    entry = own_entry_or_404(request, challenge_token)
    if not entry.is_finished:
        return redirect(entry.challenge)
    return redirect(making.rematch_of(request, entry.challenge))


@never_cache
@form_page
def close(request: HttpRequest, challenge_token: str) -> HttpResponse:
    challenge = _own_challenge(request, challenge_token)
    if request.method != "POST" and not challenge.is_closed:
        return render(request, "challenges/close.html", {"challenge": challenge})
    finishing.close(challenge)
    return redirect(challenge)


@never_cache
@form_page
def remove(request: HttpRequest, challenge_token: str, entry_id: int) -> HttpResponse:
    challenge = _own_challenge(request, challenge_token)
    if challenge.is_over:
        raise Refusal(HTTPStatus.CONFLICT, NoEntry.CLOSED(), Remedy.NOTHING_CHANGED())
    if request.method == "POST":
        challenge.entries.filter(pk=entry_id).update(is_removed=True)
    elif found := [each for each in standings_of(challenge) if each.entry_id == entry_id]:
        context = {"challenge": challenge, "standing": found[0]}
        return render(request, "challenges/remove.html", context)
    return redirect(challenge)


def _own_challenge(request: HttpRequest, token: str) -> Challenge:
    own = Challenge.objects.public().made_by(find_player(request))
    return get_object_or_404(own, token=token)
