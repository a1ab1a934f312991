from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.privacy import stored


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "on_the_server": stored.on_the_server(),
        "cookies": stored.cookies(),
        "in_the_browser": stored.in_the_browser(),
        "contact": settings.HOST_CONTACT,
        "imprint": settings.HOST_IMPRINT,
    }
    return render(request, "privacy/page.html", context)
