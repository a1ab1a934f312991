"""A challenge's page, and what its maker and its players can do there."""

from http import HTTPStatus
from uuid import UUID

from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games import catalogue
from games.challenges import entering
from games.challenges.forms import NameForm
from games.challenges.models import Challenge, Entry
from games.challenges.results import Result, finish, mark_to_beat, recent_results_of, results_of
from games.models import Game, Help, Player
from games.play import attempts
from games.play.access import owned_game_view
from games.play.damage import reading
from games.players.owners import find_player, own_game_or_404, own_games, preferences_of
from games.players.zones import zone_for
from games.table.forms import DealForm, NewDealForm
from games.viewer.frames import Viewer, show_frame

ON_A_PAGE = 20


@owned_game_view("POST")
def make(request: HttpRequest, game: Game) -> HttpResponse:
    return redirect(entering.challenge_from(request, game))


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
    return redirect(entering.challenge_from(request, own_game_or_404(request, game_id)))


@never_cache
@require_safe
def own_challenges(request: HttpRequest) -> HttpResponse:
    challenges = Challenge.objects.of(find_player(request)).public().order_by("-pk")
    page = Paginator(challenges, ON_A_PAGE).get_page(request.GET.get("page"))
    zone = zone_for(request, preferences_of(request))
    return render(request, "challenges/index.html", {"page": page, "zone": zone})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def challenge_page(request: HttpRequest, challenge_token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge.objects.public(), token=challenge_token)
    player = find_player(request)
    entry = challenge.entries.of(player).first()
    name = entry.name if entry else player and entering.last_name_of(player)
    form = NameForm(request.POST if request.method == "POST" else None, initial={"name": name})
    if form.is_valid():
        return _take_a_seat(request, challenge, entry, form.cleaned_data["name"])
    results = results_of(challenge)
    context = _standing(challenge, player, entry, results) | {
        "variant": challenge.variant,
        "form": form,
        "mark": mark_to_beat(results),
        "is_full": len(results) >= entering.MOST_PLAYERS,
    }
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "challenges/challenge.html", context, status=status)


@never_cache
@require_safe
def results_table(request: HttpRequest, challenge_token: str) -> HttpResponse:
    if not (challenge := Challenge.objects.public().filter(token=challenge_token).first()):
        return render(request, "challenges/gone.html", status=HTMX_STOP_POLLING)
    player = find_player(request)
    entry = challenge.entries.of(player).first()
    context = _standing(challenge, player, entry, recent_results_of(challenge))
    return render(request, "challenges/results.html", context)


def _standing(
    challenge: Challenge, player: Player | None, entry: Entry | None, results: list[Result]
) -> dict[str, object]:
    return {
        "challenge": challenge,
        "entry": entry,
        "results": results,
        "own": next((result for result in results if entry and result.entry_id == entry.pk), None),
        "is_maker": bool(player and player.pk == challenge.maker_id),
    }


def _take_a_seat(
    request: HttpRequest, challenge: Challenge, entry: Entry | None, name: str
) -> HttpResponse:
    entry = entry or entering.accept(request, challenge, name)
    if "name" in request.POST:
        Entry.objects.filter(pk=entry.pk).update(name=name)
    if "stay" in request.POST or entry.is_removed or entry.is_struck or not entry.game:
        return redirect(challenge)
    return redirect(entry.game)


@require_POST
def give_up(request: HttpRequest, challenge_token: str) -> HttpResponse:
    entry = _own_entry(request, challenge_token)
    with transaction.atomic():
        if entry.game:  # here, unlike New deal, it is final even before the first move
            own_games(request).filter(pk=entry.game.pk).leave()
            finish(Entry.objects.filter(pk=entry.pk), entry.game)
    return redirect(entry.challenge)


@require_POST
def rematch(request: HttpRequest, challenge_token: str) -> HttpResponse:
    entry = _own_entry(request, challenge_token)
    if not entry.is_finished:
        return redirect(entry.challenge)
    return redirect(entering.rematch_of(request, entry.challenge))


@require_POST
def close(request: HttpRequest, challenge_token: str) -> HttpResponse:
    challenge = _own_challenge(request, challenge_token)
    Challenge.objects.filter(pk=challenge.pk, closed_at=None).update(closed_at=timezone.now())
    return redirect(challenge)


@require_POST
def remove(request: HttpRequest, challenge_token: str, entry_id: int) -> HttpResponse:
    challenge = _own_challenge(request, challenge_token)
    challenge.entries.filter(pk=entry_id).update(is_removed=True)
    return redirect(challenge)


@never_cache
@require_safe
def replay(request: HttpRequest, challenge_token: str, entry_id: int) -> HttpResponse:
    """Another player's game. It counts as help, since the viewer could yet return to their own."""
    own = _own_entry(request, challenge_token)
    if not own.is_finished:
        return redirect(own.challenge)
    other = get_object_or_404(own.challenge.entries.public(), pk=entry_id)
    if not (game := other.game):
        raise Http404
    with reading(game):
        viewer = Viewer.of(game, game.steps_to_replay, request.GET.get("at", 0))
        if viewer.at and other != own:
            Help.record(game, Help.Kind.SOLUTION, own.player)
        return show_frame(request, "rival", game, viewer, is_owner=False, entry=other)


def _own_entry(request: HttpRequest, token: str) -> Entry:
    own = Entry.objects.public().of(find_player(request))
    return get_object_or_404(own, challenge__token=token)


def _own_challenge(request: HttpRequest, token: str) -> Challenge:
    own = Challenge.objects.public().made_by(find_player(request))
    return get_object_or_404(own, token=token)
