"""The home page and the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalogue
from games.players.owners import own_games
from variants.rulebook import the_deal, the_play

GAMES_TO_CONTINUE = 4


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    waiting = own_games(request).to_continue()[:GAMES_TO_CONTINUE]
    return render(
        request, "pages/home.html", {"waiting": waiting, "families": catalogue.families()}
    )


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = catalogue.variant_or_404(slug)
    context = {"rules": game, "deal": the_deal(game), "play": the_play(game)}
    return render(request, [f"rules/{slug}.html", "rules/_unwritten.html"], context)
