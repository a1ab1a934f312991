"""A game's rules, as a page or as a sheet over the table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games import catalogue
from games.table.diagram import Diagram
from variants import seeds
from variants.odds import odds_of
from variants.rulebook import the_deal, the_play, the_score


@require_safe
@vary_on_headers("HX-Request")
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = catalogue.variant_or_404(slug)
    context = {
        "rules": game,
        "is_sheet": bool(request.htmx),  # type: ignore[attr-defined]
        "diagram": Diagram(game),
        "deal": the_deal(game),
        "play": the_play(game),
        "scoring": the_score(game),
        "odds": odds_of(slug),
        "is_hidden": game.hides_cards(game.deal(1)),
        "lesson": seeds.lesson(slug),
    }
    return render(request, [f"rules/{slug}.html", "rules/_unwritten.html"], context)
