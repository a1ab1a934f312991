"""The form on which a player reports something. It offers only what the page behind it shows."""

from datetime import date
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games import catalogue
from games.challenges.models import Challenge
from games.challenges.results import standings_of
from games.made.models import MadeRules
from games.moderation.forms import Reason, ReportForm, Subject
from games.moderation.models import Report, pointing_at
from games.moderation.targets import player_of
from games.players.owners import find_player, locked_player, preferences_of
from games.players.rate_limits import REPORTS
from games.players.zones import today_for
from games.stats.boards import DailyBoard
from games.stats.daily import daily_on
from games.viewer.replays import shared_game_or_404

form_page = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@form_page
def on_daily_board(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue.variant_or_404(slug)
    today = today_for(request, preferences_of(request))
    try:
        day = date.fromisoformat(request.GET.get("day", str(today)))
    except ValueError as error:
        raise Http404 from error
    if day > today or not (daily := daily_on(slug, day)):
        raise Http404
    subjects = [
        Subject(place.win, f"{place.number}. {place.name or _('A player')}", place.name)
        for place in DailyBoard(daily, find_player(request)).places
        if not place.is_own
    ]
    return _report(request, subjects, reverse("daily_board", args=[slug], query={"day": str(day)}))


@never_cache
@form_page
def in_challenge(request: HttpRequest, challenge_token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge.objects.public(), token=challenge_token)
    others = challenge.entries.exclude(pk__in=challenge.entries.of(find_player(request))).in_bulk()
    subjects = []
    for standing in standings_of(challenge):
        if entry := others.get(standing.entry_id):
            shown = standing.name or _("Player %(number)s") % {"number": standing.number}
            subjects.append(Subject(entry, f"{standing.place}. {shown}", standing.name))
    return _report(request, subjects, challenge.get_absolute_url())


@never_cache
@form_page
def of_replay(request: HttpRequest, token: str) -> HttpResponse:
    game = shared_game_or_404(token)
    subjects = [Subject(game.win, str(game))] if hasattr(game, "win") else []
    return _report(request, subjects, reverse("replay", args=[token]), Reason.RESULT)


@never_cache
@form_page
def of_made_game(request: HttpRequest, slug: str) -> HttpResponse:
    name = catalogue.variant_or_404(slug).about.translated.name
    subjects = [
        Subject(rules, name) for rules in MadeRules.objects.filter(pk=slug, is_hidden=False)
    ]
    return _report(request, subjects, reverse("variant", args=[slug]), Reason.GAME)


def _report(
    request: HttpRequest, subjects: list[Subject], back: str, only_reason: Reason | None = None
) -> HttpResponse:
    is_sent = request.method == "POST" and bool(subjects)
    form = ReportForm(request.POST if is_sent else None, subjects, only_reason)
    if form.is_valid():
        _store(request, **form.cleaned_data)
        messages.success(request, _("Thank you. Your report has gone to the moderators."))
        # The pages with cards on them show no messages.
        return redirect("home" if only_reason else back)
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    context = {"form": form, "subjects": subjects, "back": back}
    return render(request, "moderation/report.html", context, status=status)


def _store(request: HttpRequest, subject: Subject, reason: str, note: str) -> None:
    """Once, however often it is sent. A name that has changed can be reported afresh."""
    name = subject.name if reason == Reason.NAME else ""
    report = pointing_at(subject.target) | {"reason": reason, "name": name}
    if (sender := find_player(request)) and sender.reports_sent.filter(**report).exists():
        return
    REPORTS.spend(request)
    with locked_player(request) as sender:
        details = {"note": note, "player": player_of(subject.target)}
        Report.objects.get_or_create(details, reporter=sender, **report)
