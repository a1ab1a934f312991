import sys
from difflib import get_close_matches
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views import defaults

from games import catalogue
from games.refusals import Problem, Refusal, Remedy
from variants import VARIANTS


def server_error(request: HttpRequest) -> HttpResponse:
    """Django has logged the error, and calls this while it is still being handled."""
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return defaults.server_error(request)
    status = HTTPStatus.SERVICE_UNAVAILABLE
    return Refusal(status, Problem.NO_DATABASE(), Remedy.BACK_SHORTLY(), wait=3).response(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    context: dict[str, object] = {"families": catalogue.families()}
    if isinstance(exception, catalogue.NoSuchVariant):
        near = get_close_matches(slugify(exception.slug[:50]), VARIANTS, n=1)
        context |= {"reason": str(exception), "suggestion": VARIANTS[near[0]] if near else None}
    return render(request, "404.html", context, status=404)
