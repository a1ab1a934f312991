"""Statistics and daily deals."""

from datetime import date, datetime

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalogue
from games.coach.oracle import LONGEST_WAIT, look_into_losses
from games.players.owners import own_games, preferences_of
from games.players.zones import today_for, zone_for
from games.stats import charts
from games.stats.daily import DAY, FIRST_DAY, DailyRecord, deal_on, won_today
from games.stats.statistics import Statistics
from variants import VARIANTS


@never_cache
@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    preferences = preferences_of(request)
    zone = zone_for(request, preferences)
    look_into_losses(own_games(request), LONGEST_WAIT)
    found = Statistics(own_games(request), zone)
    rows = [(rules, found.by_variant.get(slug)) for slug, rules in VARIANTS.items()]
    squares = charts.day_squares(found.days, today_for(request, preferences))
    context = {
        "preferences": preferences,
        "overall": found.overall,
        "rows": [(rules, figures) for rules, figures in rows if figures and figures.played],
        "points": charts.win_rate_points(found.overall, zone),
        "zone": zone,
        "window": charts.WINDOW,
        "squares": squares,
        "days_played": [square for square in squares if square.games],
    }
    return render(request, "stats/statistics.html", context)


@never_cache
@require_safe
def dailies(request: HttpRequest) -> HttpResponse:
    preferences = preferences_of(request)
    today, zone = max(today_for(request, preferences), FIRST_DAY), zone_for(request, preferences)
    won = won_today(own_games(request), today, zone)
    games = [(rules, slug in won) for slug, rules in VARIANTS.items() if deal_on(slug, today)]
    return render(request, "stats/dailies.html", {"today": today, "zone": zone, "games": games})


@never_cache
@require_safe
def daily(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue.variant_or_404(slug)
    today = max(today_for(request, preferences_of(request)), FIRST_DAY)
    deal = deal_on(slug, today)
    return redirect("deal", slug, deal) if deal else redirect("variant", slug)


@never_cache
@require_safe
def calendar(request: HttpRequest, slug: str) -> HttpResponse:
    rules, preferences = catalogue.variant_or_404(slug), preferences_of(request)
    today = max(today_for(request, preferences), FIRST_DAY)
    if not deal_on(slug, today):
        return render(request, "stats/no_dailies.html", {"rules": rules})
    month = _month(request.GET.get("month", f"{today:%Y-%m}"), today)
    record = DailyRecord(slug, own_games(request), today, zone_for(request, preferences))
    following = (month + 31 * DAY).replace(day=1)
    context = {
        "rules": rules,
        "record": record,
        "month": month,
        "weeks": record.weeks(month),
        "earlier": month - DAY if month > FIRST_DAY else None,
        "later": following if following <= today else None,
    }
    return render(request, "stats/calendar.html", context)


def _month(text: str, today: date) -> date:
    try:
        month = datetime.strptime(text, "%Y-%m").date()
    except ValueError as error:
        raise Http404 from error
    if not FIRST_DAY <= month <= today:
        raise Http404
    return month
