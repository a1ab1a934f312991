"""The maker, house rules, and the news of a made game's deals."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import catalogue
from games.lookup import is_made, unnamed, variants_for
from games.made import surveys
from games.made.dealing import DealNews
from games.made.drafts import Draft
from games.made.findings import SAMPLE, Findings
from games.made.forms import ControlsForm, HouseRulesForm, posted_draft
from games.made.making import make
from games.made.models import MadeRules
from games.players.owners import find_player
from games.refusals import Refusal
from games.table.picture import draw, example_deal
from variants.registry import BEST_KNOWN
from variants.rules.variant import Variant
from variants.rules_text import with_switches
from variants.words.rules_page import the_deal, the_play

ON_A_PAGE = 12


@dataclass
class Measure:
    """How often a game can be won, as far as is known."""

    variant: Variant
    findings: Findings
    refusal: Refusal | None = None
    sample = SAMPLE

    @classmethod
    def of(cls, request: HttpRequest, variant: Variant, *, goes_on: bool) -> "Measure":
        measure = cls(variant, surveys.findings_of(variant))
        if goes_on and measure.wants_more:
            try:
                surveys.measure(request, variant)
            except Refusal as refusal:
                measure.refusal = refusal
        return measure

    @property
    def wants_more(self) -> bool:
        return not (self.findings.is_measured or self.refusal)

    @property
    def url(self) -> str:
        return reverse("made_odds", query={"rules": unnamed(self.variant).rules_text})

    @property
    def hides_cards(self) -> bool:
        return self.variant.hides_cards(self.variant.deal(1))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def maker(request: HttpRequest) -> HttpResponse:
    """A post makes the game, unless it asks only for a preview or the odds."""
    if request.method != "POST":
        slug = request.GET.get("from", BEST_KNOWN[0].slug)
        start = catalogue.variant_or_404(slug) if slug else None
        return _maker_page(request, Draft.of(start))
    draft, shown = posted_draft(request.POST)
    if request.POST.keys() & {"preview", "measure"}:
        return _maker_page(request, draft, shown, measures="measure" in request.POST)
    return _play(request, draft, shown)


@require_POST
def house_rules(request: HttpRequest, slug: str) -> HttpResponse:
    """A name stays with the rules that it was given to."""
    variant = catalogue.variant_or_404(slug)
    if not (changes := HouseRulesForm(variant, request.POST).changes()):
        return redirect("variant", slug)
    return _play(request, Draft(with_switches(unnamed(variant), changes)))


def _play(request: HttpRequest, draft: Draft, shown: Draft | None = None) -> HttpResponse:
    if not draft.variant:
        return _maker_page(request, draft, shown)
    try:
        return redirect("variant", make(request, draft.variant))
    except Refusal as refusal:  # on the maker's own page, so that the rules are not lost
        response = _maker_page(request, draft, refusal=refusal)
        response.status_code = refusal.status
        if refusal.wait:
            response["Retry-After"] = round(refusal.wait)
        return response


def _maker_page(
    request: HttpRequest,
    draft: Draft,
    shown: Draft | None = None,
    *,
    measures: bool = False,
    refusal: Refusal | None = None,
) -> HttpResponse:
    shown = shown or draft
    context = {"draft": draft, "shown": shown, "controls": ControlsForm(shown), "refusal": refusal}
    if variant := draft.variant:
        context |= {
            "picture": mark_safe(draw(variant, example_deal(variant))),  # it holds no words
            "deal": the_deal(variant),
            "play": the_play(variant),
            "measure": Measure.of(request, variant, goes_on=measures),
        }
    is_part = bool(request.htmx)  # type: ignore[attr-defined]
    return render(request, "made/draft.html" if is_part else "made/maker.html", context)


@never_cache
@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    """The maker asks once its rules have stood for a second, and each request measures on."""
    variant = Draft(request.GET.get("rules", "")).variant
    if not (variant and request.htmx):  # type: ignore[attr-defined]
        return redirect("maker")
    context = {"measure": Measure.of(request, variant, goes_on=True)}
    return render(request, "made/measure.html", context)


@never_cache
@require_safe
def deal_news(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A table asks until its deal is checked and the next few are found."""
    variant = catalogue.variant_or_404(slug, even_if_taken_down=True)
    if not (is_made(variant) and request.htmx):  # type: ignore[attr-defined]
        return redirect("deal", slug, number)
    news = DealNews.of(request, variant, number)
    if news.wants_more:
        try:
            surveys.find_deals(request, variant, news.is_enough)
        except Refusal:
            news.is_refused = True
    return render(request, "made/deal_news.html", {"news": news, "is_update": True})


@never_cache
@require_safe
def own_games(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    slugs = MadeRules.objects.listed_for(player).values_list("slug", flat=True)
    page = Paginator(slugs, ON_A_PAGE).get_page(request.GET.get("page"))
    own = {*MadeRules.objects.made_by(player).filter(pk__in=[*page]).values_list("pk", flat=True)}
    tiles = [(variant, variant.slug in own) for variant in variants_for(page)]
    return render(request, "made/index.html", {"page": page, "tiles": tiles})
