"""Responses that are read by browsers and monitors, not by people."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from games.catalogue import variant_or_404
from games.models import Player
from games.table.picture import example
from games.table.stylesheet import stylesheet

# Pages link to these with a hash of their text.
FOR_EVER = {"Cache-Control": f"public, max-age={365 * 24 * 60 * 60}"}


@require_safe
def layout(request: HttpRequest, slug: str) -> HttpResponse:
    variant = variant_or_404(slug, even_if_taken_down=True)  # for the saved games that go on
    return HttpResponse(stylesheet(variant), "text/css", headers=FOR_EVER)


@require_safe
def picture(request: HttpRequest, slug: str) -> HttpResponse:
    return HttpResponse(example(variant_or_404(slug)), "image/svg+xml", headers=FOR_EVER)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    lines = ("User-agent: *", "Disallow: /random/", "Disallow: /games/", f"Sitemap: {sitemap}")
    return HttpResponse("\n".join(lines), "text/plain")


@require_safe
@cache_control(public=True, max_age=3600)
@vary_on_cookie
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    app = {
        "name": "Patience",
        "short_name": "Patience",
        "description": _("Free solitaire, with every game saved."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#14523a",
        "theme_color": "#0c2f22",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@never_cache
@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("pages/service-worker.js"), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The service worker keeps it, so it holds nothing of the player's."""
    return HttpResponse(render_to_string("pages/offline.html"))


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/icon-192.png"))


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    Player.objects.exists()  # a failure is a 503, as for any page
    return HttpResponse("ok", content_type="text/plain")
