"""A game's rules, as a page or as a sheet over the table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games import catalogue
from games.lookup import is_made
from games.made.surveys import findings_of
from games.table.diagram import Diagram
from variants.seeds import lessons
from variants.seeds.odds import all_odds
from variants.words.rules_page import the_deal, the_play, the_score


@require_safe
@vary_on_headers("HX-Request")
def rules_page(request: HttpRequest, slug: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    context = {
        "variant": variant,
        "is_sheet": bool(request.htmx),  # type: ignore[attr-defined]
        "diagram": Diagram(variant),
        "deal": the_deal(variant),
        "play": the_play(variant),
        "scoring": the_score(variant),
        "odds": all_odds().get(slug),
        "is_hidden": variant.hides_cards(variant.deal(1)),
        "lesson": slug in lessons.shipped(),
    }
    if is_made(variant):
        return render(request, "made/rules.html", context | {"findings": findings_of(variant)})
    return render(request, [f"rules/{slug}.html", "rules/_unwritten.html"], context)
