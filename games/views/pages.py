"""The home page, the rules and the settings."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import catalogue
from games.forms.preferences import PreferencesForm
from games.owners import locked_player, own_games, preferences_of
from variants.rulebook import the_deal, the_play

GAMES_TO_CONTINUE = 4


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    waiting = own_games(request).to_continue()[:GAMES_TO_CONTINUE]
    return render(request, "home.html", {"waiting": waiting, "families": catalogue.families()})


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = catalogue.variant_or_404(slug)
    context = {"rules": game, "deal": the_deal(game), "play": the_play(game)}
    return render(request, [f"rules/{slug}.html", "rules/_unwritten.html"], context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)):
        back = ""
    submitted = request.POST if request.method == "POST" else None
    form = PreferencesForm(submitted, initial=asdict(preferences_of(request)))
    if form.is_valid():
        with locked_player(request) as player:
            player.choose(**form.cleaned_data)
        messages.success(request, "Settings saved.")
        return redirect(back or "settings")
    return render(request, "settings.html", {"form": form, "back": back})
