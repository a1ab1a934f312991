"""The settings page."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.players.forms import PreferencesForm
from games.players.owners import locked_player, preferences_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)):
        back = ""
    submitted = request.POST if request.method == "POST" else None
    form = PreferencesForm(submitted, initial=asdict(preferences_of(request)))
    if form.is_valid():
        with locked_player(request) as player:
            player.choose(**form.cleaned_data)
        messages.success(request, "Settings saved.")
        return redirect(back or "settings")
    return render(request, "players/settings.html", {"form": form, "back": back})
