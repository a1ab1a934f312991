from difflib import get_close_matches

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from games import catalogue
from variants import VARIANTS


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    context: dict[str, object] = {"families": catalogue.families()}
    if isinstance(exception, catalogue.NoSuchVariant):
        near = get_close_matches(slugify(exception.slug[:50]), VARIANTS, n=1)
        context |= {"reason": str(exception), "suggestion": VARIANTS[near[0]] if near else None}
    return render(request, "404.html", context, status=404)
