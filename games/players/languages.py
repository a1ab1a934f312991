"""The language that a player has chosen.

Django reads it from a cookie, so that a click needs no query for it. A member's cookie is brought
into line with their account whenever they open a page.
"""

import gettext
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_POST

from games.players import cookies
from games.players.owners import View, locked_player, preferences_of
from games.players.views import way_back
from variants.language.translation import ENGLISH


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    response = redirect(way_back(request) or "home")
    if _is_offered(language := request.POST.get("language", "")):
        with locked_player(request) as player:
            player.choose(language=language)
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, **cookies.lasting())
    return response


def chosen_language_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _may_open_a_page(request):
            return get_response(request)
        stored = preferences_of(request).language if _is_member(request) else ""
        chosen = stored or request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        if _is_offered(chosen):
            translation.activate(chosen)
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            patch_vary_headers(response, ["Cookie"])
            if _is_offered(chosen):
                response.set_cookie(settings.LANGUAGE_COOKIE_NAME, chosen, **cookies.lasting())
        return response

    return middleware


def forget_language(**kwargs: Any) -> None:
    """Or a request refused before its language is known would get the thread's last one."""
    translation.deactivate()


def plural_form(count: int) -> int:
    """Which of the plural forms in the language's catalogue a number takes."""
    return _plural_rule(translation.get_language())(count)


@lru_cache
def _plural_rule(language: str) -> Callable[[int], int]:
    locales = [translation.to_locale(language)]
    catalogue = gettext.translation("django", settings.LOCALE_PATHS[0], locales, fallback=True)
    return getattr(catalogue, "plural", ENGLISH.plural_form)


def _is_offered(language: str) -> bool:
    return language in dict(settings.LANGUAGES)


def _is_member(request: HttpRequest) -> bool:
    return settings.SESSION_COOKIE_NAME in request.COOKIES and request.user.is_authenticated


def _may_open_a_page(request: HttpRequest) -> bool:
    if request.method != "GET" or "HX-Request" in request.headers:
        return False
    return not request.headers.get("Accept", "").startswith(("image/", "text/css"))
