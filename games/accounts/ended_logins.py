"""A request that was meant for a member never acts on a guest, or on another member.

A page drawn for a member says whose it is in `account`: templates/parts/account_field.html in a
form, or a query parameter on a link. It grants nothing, so it needs no signature.
"""

from http import HTTPStatus
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import is_valid_path, reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme

from games.players.logins import release_guest
from games.players.owners import View
from games.refusals import Problem, Refusal, Remedy

MARKER = "account"
ACCOUNT_PAGES = "/accounts/"
OPEN_TO_ANYONE = {"login", "logout", "signup", "password_reset", "password_reset_confirm"}


def ended_login_middleware(get_response: View) -> View:
    """Comes before the CSRF check, which after a change of login would only say "expired"."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if _is_for_another_login(request) and not _is_open_to_anyone(request):
            return ask_to_log_in(request)
        return get_response(request)

    return middleware


def ask_to_log_in(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        request.session.flush()  # so that whoever does not log in can play as a guest
        release_guest(request)
    refusal = Refusal(HTTPStatus.FORBIDDEN, Problem.LOGIN_ENDED(), Remedy.LOG_IN())
    if "HX-Request" in request.headers:
        return refusal.response(request)
    messages.warning(request, str(refusal))
    response = redirect_to_login(_page_behind(request))
    add_never_cache_headers(response)
    return response


def _is_for_another_login(request: HttpRequest) -> bool:
    """Reads the user only where the view would, so it adds no query."""
    if drawn_for := request.POST.get(MARKER) or request.GET.get(MARKER):
        return drawn_for != str(request.user.pk)
    acts = request.method == "POST" or request.path_info.startswith(ACCOUNT_PAGES)
    if not acts or not request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        return False
    # A guest has a live session only while resetting a password, and it names no user.
    return not request.user.is_authenticated and (
        request.session.is_empty() or SESSION_KEY in request.session
    )


def _is_open_to_anyone(request: HttpRequest) -> bool:
    match = is_valid_path(request.path_info)
    return bool(match and match.url_name in OPEN_TO_ANYONE)


def _page_behind(request: HttpRequest) -> str:
    """Where to return to. The request's own address may be a download, or take only a POST."""
    referer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referer, request.get_host()):
        return reverse("account" if request.path_info.startswith(ACCOUNT_PAGES) else "home")
    address = urlsplit(referer)
    query = QueryDict(address.query, mutable=True)
    query.pop(MARKER, None)
    return f"{address.path}?{query.urlencode()}" if query else address.path
