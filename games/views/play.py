"""The table: opening a game, and the clicks on it."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import catalogue
from games.allowances import owner_for_new_game
from games.batches import Outcome, apply_batch
from games.coach.advice import consult
from games.coach.oracle import look_into_losses
from games.forms.clicks import parse_batch
from games.forms.deals import DealForm, NewDealForm
from games.inputs import MalformedInput
from games.models import Game
from games.owners import ensure_player, own_game_or_404, own_games, preferences_of
from games.preferences import ANY_DEAL, DEAL_KINDS, Preferences
from games.record.daily import date_of_daily
from games.record.zones import today_for, zone_for
from games.views.access import owned_game_view
from games.views.frames import board_for, table_reply
from variants import seeds
from variants.base import Variant


@never_cache
@require_safe
def variant(request: HttpRequest, slug: str) -> HttpResponse:
    rules = catalogue.variant_or_404(slug)
    if "deal" in request.GET:
        form = DealForm(request.GET)
        if not form.is_valid():
            return _no_such_deal(request, rules, form, 404 if form.is_out_of_range else 400)
        return redirect("deal", slug, form.cleaned_data["deal"])
    if game := own_games(request).waiting().filter(variant=slug).first_readable():
        return redirect(game)
    return _redirect_to_new_deal(request, rules)


@require_POST
def new_deal(request: HttpRequest, slug: str) -> HttpResponse:
    rules = catalogue.variant_or_404(slug)
    form = NewDealForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    own_games(request).filter(pk=form.cleaned_data["game"]).leave()
    look_into_losses(own_games(request))
    if form.cleaned_data["kind"]:
        ensure_player(request).choose(deals=form.cleaned_data["kind"])
    return _redirect_to_new_deal(request, rules, leaving=form.cleaned_data["deal"] or 0)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def deal(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    rules = catalogue.variant_or_404(slug)
    form = DealForm({"deal": number})
    if not form.is_valid():
        return _no_such_deal(request, rules, form, 404)
    game = Game.dealt(rules, form.cleaned_data["deal"])
    if request.method == "POST":
        return _take_clicks(request, game)
    preferences = preferences_of(request)
    attempts = own_games(request).filter(variant=slug, deal=game.deal)
    if date_of_daily(slug, game.deal, today_for(request, preferences)):
        attempts = attempts.filter(won_at=None)  # only a game's first win can count for today
    unfinished = attempts.unfinished().first_readable()
    return redirect(unfinished) if unfinished else _table_page(request, game, preferences)


@owned_game_view("GET", "HEAD", "POST")
def saved_game(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        return _take_clicks(request, game)
    return _table_page(request, game, game.player.preferences)


@never_cache
def _table_page(request: HttpRequest, game: Game, preferences: Preferences) -> HttpResponse:
    context = {
        "board": board_for(request, Outcome(game), preferences),
        "preferences": preferences,
        "families": catalogue.families(),
        "deal_form": DealForm(),
        "deal_kinds": DEAL_KINDS,
        "daily_date": date_of_daily(game.variant, game.deal, today_for(request, preferences)),
    }
    return render(request, "table/page.html", context)


def _take_clicks(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        batch = parse_batch(request.POST, game.rules)
    except MalformedInput as error:
        return HttpResponseBadRequest(f"{error}.", content_type="text/plain")
    try:
        if not game.is_stored:
            game = _stored(request, game, batch.game_id, is_first=not batch.revision)
        outcome = apply_batch(game, batch, zone_for(request, game.player.preferences))
    except Game.DoesNotExist as error:  # deleted in another tab, a moment ago
        raise Http404 from error
    # The live signal is left for the page to fetch, so that it never delays a move.
    if batch.inputs and batch.inputs[-1].verb == outcome.game.advice.get("question"):
        outcome = consult(outcome)
    if request.htmx:  # type: ignore[attr-defined]
        return table_reply(request, outcome)
    if outcome.notice:
        messages.warning(request, outcome.notice)
    return redirect(game)


def _stored(request: HttpRequest, dealt: Game, game_id: UUID, *, is_first: bool) -> Game:
    """The page chose the game's key, so a retry of its first click finds the same row."""
    if is_first and not Game.objects.filter(pk=game_id).exists():
        dealt.pk, dealt.player = game_id, owner_for_new_game(request)
        Game.objects.bulk_create([dealt], ignore_conflicts=True)
    game = own_game_or_404(request, game_id)
    if (game.variant, game.deal) != (dealt.variant, dealt.deal):
        raise Http404
    return game


def _redirect_to_new_deal(request: HttpRequest, rules: Variant, leaving: int = 0) -> HttpResponse:
    kind = preferences_of(request).deals
    if kind == ANY_DEAL:
        return redirect("deal", rules.slug, seeds.any_deal())
    seen = {leaving, *own_games(request).filter(variant=rules.slug).values_list("deal", flat=True)}
    grade = next((grade for grade in seeds.Grade if grade == kind), None)
    return redirect("deal", rules.slug, seeds.pick_deal(rules.slug, seen, grade))


def _no_such_deal(
    request: HttpRequest, rules: Variant, form: DealForm, status: int
) -> HttpResponse:
    return render(request, "games/no_such_deal.html", {"rules": rules, "form": form}, status=status)
