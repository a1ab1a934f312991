"""A challenge's page, its players' games, and My challenges."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.challenges import entering, finishing
from games.challenges.forms import NameForm
from games.challenges.models import Challenge, Entry
from games.challenges.results import Standing, mark_to_beat, recent_standings_of, standings_of
from games.models import Help, Player
from games.play.damage import reading
from games.players.owners import find_player, preferences_of
from games.players.zones import zone_for
from games.viewer.frames import Viewer, show_frame

ON_A_PAGE = 10
RIVALS_NAMED = 3  # in My challenges

form_page = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@require_safe
def own_challenges(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    challenges = Challenge.objects.of(player).public().order_by("-pk")
    challenges = challenges.select_related("rematch").prefetch_related("rounds")
    page = Paginator(challenges, ON_A_PAGE).get_page(request.GET.get("page"))
    rows = []
    for challenge in page:
        row = _as_seen_by(player, challenge, standings_of(challenge))
        rivals = [each for each in row["standings"] if each is not row["own"]]
        rows.append(row | {"rivals": rivals[:RIVALS_NAMED], "more": len(rivals[RIVALS_NAMED:])})
    zone = zone_for(request, preferences_of(request))
    return render(request, "challenges/index.html", {"page": page, "rows": rows, "zone": zone})


@never_cache
@form_page
def challenge_page(request: HttpRequest, challenge_token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge.objects.public(), token=challenge_token)
    player = find_player(request)
    entry = challenge.entries.of(player).first()
    name = entry.name if entry else player and entering.last_name_of(player)
    form = NameForm(request.POST if request.method == "POST" else None, initial={"name": name})
    if form.is_valid():
        return _take_a_seat(request, challenge, entry, form.cleaned_data["name"])
    if entry:  # whose last game may have ended by being deleted
        finishing.reveal_if_finished(entry)
    standings = standings_of(challenge)
    context = _as_seen_by(player, challenge, standings) | {
        "variant": challenge.deals[0].variant,
        "form": form,
        "mark": mark_to_beat(standings),
        "is_full": len(standings) >= entering.MOST_PLAYERS,
        "zone": zone_for(request, preferences_of(request)),
    }
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "challenges/challenge.html", context, status=status)


@never_cache
@require_safe
def results_table(request: HttpRequest, challenge_token: str) -> HttpResponse:
    if not (challenge := Challenge.objects.public().filter(token=challenge_token).first()):
        return render(request, "challenges/gone.html", status=HTMX_STOP_POLLING)
    if challenge.is_over and "open" in request.GET:  # the whole page is out of date
        return HttpResponse(headers={"HX-Refresh": "true"})
    context = _as_seen_by(find_player(request), challenge, recent_standings_of(challenge))
    return render(request, "challenges/results.html", context)


def _as_seen_by(
    player: Player | None, challenge: Challenge, standings: list[Standing]
) -> dict[str, Any]:
    entry = challenge.entries.of(player).first()
    return {
        "challenge": challenge,
        "entry": entry,
        "standings": standings,
        "own": next((each for each in standings if entry and each.entry_id == entry.pk), None),
        "is_maker": bool(player and player.pk == challenge.maker_id),
        "shows_deals": challenge.shows_deals_to(entry),
    }


def _take_a_seat(
    request: HttpRequest, challenge: Challenge, entry: Entry | None, name: str
) -> HttpResponse:
    is_out = bool(entry and (entry.is_removed or entry.is_struck))
    plays = not ("stay" in request.POST or is_out)
    if not entry or (plays and not entry.under_way and entry.round_to_play):
        entry = entering.accept(request, challenge, name, deals=plays)
    if "name" in request.POST:
        Entry.objects.filter(pk=entry.pk).update(name=name)
        if "stay" in request.POST:
            messages.success(request, _("Saved."))
    attempt = entry.under_way if challenge.is_tournament else entry.latest
    return redirect(attempt.game if plays and attempt and attempt.game else challenge)


@never_cache
@require_safe
def replay(request: HttpRequest, challenge_token: str, entry_id: int, number: int) -> HttpResponse:
    """Another player's game. It counts as help, since the viewer could yet return to their own."""
    own = own_entry_or_404(request, challenge_token)
    if not own.is_finished:
        return redirect(own.challenge)
    other = get_object_or_404(own.challenge.entries.public(), pk=entry_id)
    attempt = get_object_or_404(other.attempts, round__number=number)
    if not (game := attempt.game):
        raise Http404
    game.deal = attempt.round.deal  # it is no secret from this viewer
    with reading(game):
        viewer = Viewer.of(game, game.steps_to_replay, request.GET.get("at", 0))
        if viewer.at and other != own:
            Help.record(game, Help.Kind.SOLUTION, own.player)
        return show_frame(request, "rival", game, viewer, is_owner=False, entry=other)


def own_entry_or_404(request: HttpRequest, token: str) -> Entry:
    own = Entry.objects.public().of(find_player(request)).select_related("challenge")
    entry = get_object_or_404(own, challenge__token=token)
    finishing.settle(entry.challenge)
    return entry
