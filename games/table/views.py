"""The table: opening a game, and the clicks on it."""

import time

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import catalogue
from games.catalogue.forms import CatalogueForm
from games.coach.answers import answer_question
from games.coach.solver_client import look_into_losses
from games.models import Game, Player
from games.models.preferences import Preferences
from games.play import attempts
from games.play.access import owned_game_view
from games.play.batches import Batch, Outcome
from games.play.dealing import deal_kinds, kind_dealt, new_deal_for
from games.play.inputs import MalformedInput
from games.play.untouched import ShownDeal, what_waits
from games.players.forms import TableSettingsForm
from games.players.owners import locked_player, own_games, preferences_of
from games.players.zones import today_for
from games.stats.daily import daily_shown, is_daily
from games.table.forms import DealForm, NewDealForm
from games.table.merging import merge, parse_with_unsent
from games.table.replies import table_for, table_reply
from games.table.seen import steps_in_common
from games.usage import counting
from variants import seeds
from variants.dealing import LAST_DEAL
from variants.rules.variant import Variant


@never_cache
@require_safe
def play(request: HttpRequest, slug: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    if "deal" in request.GET:
        form = DealForm(request.GET)
        if not form.is_valid():
            return _no_such_deal(request, variant, form, 404 if form.is_out_of_range else 400)
        return redirect("deal", slug, form.cleaned_data["deal"])
    waiting = what_waits(request, slug, ShownDeal.recall(request, slug))
    if isinstance(waiting, Game):
        return redirect(waiting)
    shown = waiting or new_deal_for(request, variant)
    return shown.remember(redirect(shown.url))


@require_POST
def new_deal(request: HttpRequest, slug: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    form = NewDealForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    leaving = own_games(request).filter(pk=form.cleaned_data["game"])
    number = form.cleaned_data["deal"] or 0
    leaving.leave()
    look_into_losses(own_games(request))
    if form.cleaned_data["kind"]:
        with locked_player(request) as player:
            player.choose(deals=form.cleaned_data["kind"])
    shown = new_deal_for(request, variant, number)
    if left := leaving.unfinished().first():
        shown = shown._replace(left_url=left.get_absolute_url(), left_number=left.deal)
    elif 0 < number <= LAST_DEAL and not leaving.exists():
        shown = shown._replace(left_url=ShownDeal.now(slug, number).url, left_number=number)
    return shown.remember(redirect(shown.url))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def deal(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    form = DealForm({"deal": number})
    if not form.is_valid():
        return _no_such_deal(request, variant, form, 404)
    game = Game.dealt(variant, form.cleaned_data["deal"])
    if request.method == "POST":
        return _take_clicks(request, game)
    preferences = preferences_of(request)
    earlier = own_games(request).filter(slug=slug, deal=game.deal)
    if is_daily(slug, game.deal, today_for(request, preferences)):
        earlier = earlier.filter(won_at=None)  # only a game's first win can count for today
    if unfinished := earlier.unfinished().first_readable():
        return redirect(reverse("game", args=[unfinished.pk], query=request.GET))
    shown = ShownDeal.recall(request, slug)
    if not shown or shown.number != game.deal:
        shown = ShownDeal.now(slug, game.deal)
    return shown.remember(_table_page(request, game, preferences, shown))


@owned_game_view("GET", "HEAD", "POST", even_if_secret=True)
def saved_game(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        return _take_clicks(request, game)
    return _table_page(request, game, game.player.preferences)


@owned_game_view("POST")
def advice(request: HttpRequest, game: Game) -> HttpResponse:
    """Asked beside the outbox, not through it, so that no click waits for a search."""
    outcome = answer_question(Outcome(game))
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(game)
    return table_reply(request, outcome, may_search=True)


@never_cache
def _table_page(
    request: HttpRequest, game: Game, preferences: Preferences, shown: ShownDeal | None = None
) -> HttpResponse:
    table = table_for(request, Outcome(game), preferences)
    table.is_whole_page, table.shown = True, shown
    table.is_first = not own_games(request).filter(slug=game.slug).with_moves().exists()
    today = today_for(request, preferences)
    table.daily = daily_shown(game.slug, game.deal, today, is_from_calendar="daily" in request.GET)
    waiting = what_waits(request, game.slug, shown or ShownDeal.recall(request, game.slug))
    context = {
        **table.context,
        "is_waited_for": waiting.number == game.deal
        if isinstance(waiting, ShownDeal)
        else waiting == game,
        "preferences": preferences,
        "today": today,
        "families": catalogue.families(),
        "catalogue_form": CatalogueForm(auto_id="find-%s"),
        "deal_form": DealForm(),
        "deal_kinds": deal_kinds(game.slug),
        "kind_dealt": kind_dealt(game.slug, preferences.deals),
        "has_seeds": bool(seeds.winnable_deals(game.slug)),
        "settings_form": TableSettingsForm(initial=preferences._asdict(), auto_id="table-%s"),
    }
    return render(request, "table/page.html", context)


def _take_clicks(request: HttpRequest, game: Game) -> HttpResponse:
    arrived = request.META.get(counting.ARRIVED) or time.monotonic()
    take = merge if "seen" in request.POST else attempts.take_batch
    try:
        batch = parse_with_unsent(request.POST, game.variant)
        if not game.is_stored:
            game = attempts.stored_by_first_click(request, game, batch)
        shown = game.steps if batch.revision == game.revision else []
        response = _reply(request, batch, take(request, game, batch), shown)
        if batch.inputs:
            counting.count_click(game.player_id, time.monotonic() - arrived)
        return response
    except MalformedInput as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")
    except (Game.DoesNotExist, Player.DoesNotExist) as error:  # deleted a moment ago
        raise Http404 from error


def _reply(
    request: HttpRequest, batch: Batch, outcome: Outcome[Game], shown: list[str]
) -> HttpResponse:
    # The live signal is left for the page to fetch, so that it never delays a move.
    if batch.inputs and batch.inputs[-1].verb == outcome.row.advice.get("question"):
        outcome = answer_question(outcome)
    if request.htmx:  # type: ignore[attr-defined]
        return table_reply(request, outcome, known_steps=steps_in_common(shown, outcome.row.steps))
    if outcome.notice:
        messages.warning(request, str(outcome.notice))
    return redirect(outcome.row)


def _no_such_deal(
    request: HttpRequest, variant: Variant, form: DealForm, status: int
) -> HttpResponse:
    return render(
        request, "table/no_such_deal.html", {"variant": variant, "form": form}, status=status
    )
