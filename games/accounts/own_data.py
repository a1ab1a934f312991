"""The account page, and taking or deleting one's data."""

import gzip

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from games.accounts.ended_logins import ask_to_log_in
from games.accounts.erasure import erase
from games.accounts.export import EXPORTING, gzipped_export
from games.accounts.forms import DeletionForm
from games.accounts.models import User
from games.players.owners import find_player, own_games
from games.players.rate_limits import EXPORTS


@never_cache
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"games": own_games(request).count()})


@never_cache
@require_safe
@vary_on_headers("Accept-Encoding")
def export(request: HttpRequest) -> HttpResponse:
    """Not streamed: a download that stalled would hold one of the server's few threads."""
    with EXPORTING.reading(own_games(request)):
        EXPORTS.spend(request)
        body = gzipped_export(_member(request), find_player(request))
    headers = {"Content-Disposition": 'attachment; filename="patience.json"'}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return HttpResponse(body, content_type="application/json", headers=headers)


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def delete_everything(request: HttpRequest) -> HttpResponse:
    user = _member(request)
    if not user and "password" in request.POST:  # only a member's page asks for one
        return ask_to_log_in(request)
    form = DeletionForm(request.POST if request.method == "POST" else None, request)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    if erase(user, find_player(request)):
        messages.success(request, _("All your data has been deleted."))
    else:
        messages.info(request, _("The site holds no games or settings for this browser."))
    logout(request)
    response = redirect("home")
    response["Clear-Site-Data"] = '"storage"'  # where the table keeps unsent clicks
    return response


def _member(request: HttpRequest) -> User | None:
    return request.user if request.user.is_authenticated else None
