"""The settings page."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.players.forms import PreferencesForm, TableSettingsForm
from games.players.owners import locked_player, preferences_of


def way_back(request: HttpRequest) -> str:
    """The page named by `next`, if it is one of ours."""
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return back if is_ours else ""


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(
    request: HttpRequest, form_class: type[TableSettingsForm] = PreferencesForm
) -> HttpResponse:
    back = way_back(request)
    submitted = request.POST if request.method == "POST" else None
    form = form_class(submitted, initial=preferences_of(request)._asdict())
    if form.is_valid():
        with locked_player(request) as player:
            player.choose(**form.chosen)
        if request.htmx:  # type: ignore[attr-defined]
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        messages.success(request, _("Settings saved."))
        return redirect(back or "settings")
    if form.is_bound and request.htmx:  # type: ignore[attr-defined]
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    return render(request, "players/settings.html", {"form": form, "back": back})
