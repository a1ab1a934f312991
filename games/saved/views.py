"""The list of saved games."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Game
from games.play.access import owned_game_view
from games.players.owners import own_games
from games.players.zones import today_for, zone_for
from games.saved.forms import HistoryFilterForm
from games.stats.calendars import loss_without
from games.table.picture import draw

PAGE_SIZE = 12


@never_cache
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    own_games(request).reveal_overdue()
    form = HistoryFilterForm(request.GET, own_games(request))
    games = form.narrowed().prefetch_related("tournament_deal")
    page = Paginator(games, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "saved/index.html", {"page": page, "form": form})


@owned_game_view("GET", "HEAD", even_if_secret=True)
def picture(request: HttpRequest, game: Game) -> HttpResponse:
    """Every won table looks alike, so a win is pictured as it was dealt."""
    position = game.opening if game.status == Game.Status.WON else game.current
    headers = {"Cache-Control": "private, max-age=86400"}  # pages link to it by its revision
    return HttpResponse(draw(game.variant, position), "image/svg+xml", headers=headers)


@never_cache
@owned_game_view("GET", "HEAD", "POST", even_if_secret=True)
def delete(request: HttpRequest, game: Game) -> HttpResponse:
    back = _place_in_list(request)
    if request.method != "POST":
        preferences = game.player.preferences
        today, zone = today_for(request, preferences), zone_for(request, preferences)
        loss = loss_without(game, own_games(request), today, zone)
        return render(request, "saved/delete.html", {"game": game, "back": back, "loss": loss})
    game.delete()
    messages.success(request, _("Deleted %(game)s.") % {"game": game})
    return redirect(back)


def _place_in_list(request: HttpRequest) -> str:
    """The list, with the filters and the page that the link to here carried."""
    names = [*HistoryFilterForm.base_fields, "page"]
    return reverse(
        "games", query={name: request.GET[name] for name in names if name in request.GET}
    )
