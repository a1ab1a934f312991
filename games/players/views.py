"""The settings page."""

from dataclasses import asdict
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.players.forms import PreferencesForm, TableSettingsForm
from games.players.owners import locked_player, preferences_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(
    request: HttpRequest, form_class: type[TableSettingsForm] = PreferencesForm
) -> HttpResponse:
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)):
        back = ""
    submitted = request.POST if request.method == "POST" else None
    form = form_class(submitted, initial=asdict(preferences_of(request)))
    if form.is_valid():
        with locked_player(request) as player:
            player.choose(**form.chosen)
        if request.htmx:  # type: ignore[attr-defined]
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        messages.success(request, "Settings saved.")
        return redirect(back or "settings")
    return render(request, "players/settings.html", {"form": form, "back": back})
