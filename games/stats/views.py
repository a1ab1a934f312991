"""Statistics and daily deals."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalogue
from games.coach.recurring import ReviewRecord
from games.coach.solver_client import LONGEST_WAIT, look_into_losses
from games.models import GameQuerySet
from games.players.owners import find_player, own_games, preferences_of
from games.players.zones import today_for, zone_for
from games.stats import charts
from games.stats.boards import DailyBoard
from games.stats.calendars import DailyRecord
from games.stats.daily import DAY, FIRST_DAY, Daily, daily_on, deal_on
from games.stats.scores import balance_of, best_score
from games.stats.statistics import COUNTING, Statistics
from variants import VARIANTS

RECENT_GAMES = 8


@never_cache
@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    games = own_games(request)
    found, context = _counted(request, games)
    variants = *VARIANTS.values(), *games.made_variants()
    rows = [(variant, found.by_variant[variant.slug]) for variant in variants]
    context["rows"] = [(variant, figures) for variant, figures in rows if figures.played]
    return render(request, "stats/statistics.html", context)


@never_cache
@require_safe
def game_statistics(request: HttpRequest, slug: str) -> HttpResponse:
    variant, games = catalogue.variant_or_404(slug), own_games(request).filter(slug=slug)
    _, context = _counted(request, games)
    context |= {"variant": variant, "recent": games.with_moves()[:RECENT_GAMES]}
    if variant.scoring:
        player = find_player(request)
        balance = balance_of(player.pk, slug) if player else 0
        context |= {"best_score": best_score(games), "balance": balance}
    return render(request, "stats/variant.html", context)


def _counted(request: HttpRequest, games: GameQuerySet) -> tuple[Statistics, dict[str, object]]:
    preferences = preferences_of(request)
    zone = zone_for(request, preferences)
    games.reveal_overdue()
    with COUNTING.reading(games):
        look_into_losses(games, LONGEST_WAIT)
        found, reviews = Statistics(games, zone), ReviewRecord(games)
    squares = charts.day_squares(found, today_for(request, preferences))
    return found, {
        "preferences": preferences,
        "overall": found.overall,
        "win_rate": charts.win_rate(found.overall, zone),
        "reviews": reviews,
        "zone": zone,
        "window": charts.WINDOW,
        "squares": squares,
        "days_played": [square for square in squares if square.games],
    }


@never_cache
@require_safe
def dailies(request: HttpRequest) -> HttpResponse:
    record = DailyRecord(own_games(request), *_today_and_zone(request))
    games = [variant for slug, variant in VARIANTS.items() if deal_on(slug, record.today)]
    return render(request, "stats/dailies.html", {"games": games} | _calendar(request, record))


@never_cache
@require_safe
def daily(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue.variant_or_404(slug)
    deal = deal_on(slug, _today_and_zone(request)[0])
    return redirect("deal", slug, deal) if deal else redirect("variant", slug)


@never_cache
@require_safe
def calendar(request: HttpRequest, slug: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    record = DailyRecord(own_games(request), *_today_and_zone(request), slug)
    if not record.todays:
        return render(request, "stats/no_dailies.html", {"variant": variant})
    return render(request, "stats/calendar.html", {"variant": variant} | _calendar(request, record))


@never_cache
@require_safe
def board(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue.variant_or_404(slug)
    today = _today_and_zone(request)[0]
    shown = daily_on(slug, _past_date(request.GET.get("day", str(today)), "%Y-%m-%d", today))
    if not shown:
        return redirect("daily_calendar", slug)
    return render(request, "stats/board_page.html", {"daily": shown} | _board(request, shown))


def _board(request: HttpRequest, daily: Daily) -> dict[str, object]:
    day_before = daily.day - DAY
    return {
        "daily_board": DailyBoard(daily, find_player(request)),
        "day_before": day_before if deal_on(daily.variant.slug, day_before) else None,
    }


def _today_and_zone(request: HttpRequest) -> tuple[date, ZoneInfo]:
    preferences = preferences_of(request)
    return max(today_for(request, preferences), FIRST_DAY), zone_for(request, preferences)


def _calendar(request: HttpRequest, record: DailyRecord) -> dict[str, object]:
    first = _past_date(request.GET.get("month", f"{record.today:%Y-%m}"), "%Y-%m", record.today)
    following = (first + 31 * DAY).replace(day=1)
    return {
        "record": record,
        "first": first,
        "month": record.month(first),
        "earlier": first - DAY if first > FIRST_DAY else None,
        "later": following if following <= record.today else None,
    } | (_board(request, record.todays) if record.todays else {})


def _past_date(text: str, pattern: str, today: date) -> date:
    try:
        day = datetime.strptime(text, pattern).date()
    except ValueError as error:
        raise Http404 from error
    if not FIRST_DAY <= day <= today:
        raise Http404
    return day
