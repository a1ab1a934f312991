"""The way in: the home page, its catalogue and a player's favourites."""

import random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import catalogue
from games.catalogue.forms import CatalogueForm
from games.lookup import variants_for
from games.play.dealing import new_deal_for
from games.players.owners import find_player, locked_player, own_games, preferences_of
from games.players.zones import today_for, zone_for
from games.puzzles.models import Attempt
from games.stats.calendars import DailyRecord
from variants import VARIANTS
from variants.registry import BEST_KNOWN, HOUSE_GAMES

GAMES_TO_CONTINUE, RECENT_GAMES = 4, 6
LOOKED_THROUGH = 200  # saved games, so that a long record costs no more


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    games, preferences = own_games(request), preferences_of(request)
    recent = [*dict.fromkeys(games.values_list("slug", flat=True)[:LOOKED_THROUGH])][:RECENT_GAMES]
    favourites = sorted(set(preferences.favourites) - set(recent))
    today, zone = today_for(request, preferences), zone_for(request, preferences)
    context = {
        "waiting": games.to_continue().select_related("tournament_deal")[:GAMES_TO_CONTINUE],
        "own": variants_for(recent + favourites),
        "record": DailyRecord(games, today, zone),
        "last_puzzle": Attempt.objects.filter(player=find_player(request)).rated().last(),
        "house_games": HOUSE_GAMES,
        "best_known": BEST_KNOWN,
    }
    return render(request, "pages/home.html", context | _found(request))


@never_cache
@require_safe
def entries(request: HttpRequest) -> HttpResponse:
    """The catalogue alone, as its form or the table's switcher has narrowed it."""
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(reverse("home", query=request.GET, fragment="catalogue"))
    template = "parts/variant_links.html" if "brief" in request.GET else "pages/entries.html"
    return render(request, template, _found(request))


def _found(request: HttpRequest) -> dict[str, object]:
    preferences, form = preferences_of(request), CatalogueForm(request.GET)
    families = form.matches(preferences.favourites)
    return {"preferences": preferences, "catalogue_form": form, "families": families}


@require_POST
def favourite(request: HttpRequest, slug: str) -> HttpResponse:
    """With the field `on` it adds the game, and without it takes the game off."""
    variant = catalogue.variant_or_404(slug)
    with locked_player(request) as player:
        others = set(player.preferences.favourites) - {slug}
        player.choose(favourites=sorted(others | {slug} if request.POST.get("on") else others))
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(reverse("home", fragment="catalogue"))
    context = {"variant": variant, "is_favourite": slug in player.preferences.favourites}
    return render(request, "pages/star.html", context)


@never_cache
@require_safe
def any_game(request: HttpRequest) -> HttpResponse:
    shown = new_deal_for(request, random.choice([*VARIANTS.values()]))
    return shown.remember(redirect(shown.url))
