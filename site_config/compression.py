from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware import gzip
from django.utils.cache import patch_vary_headers
from isal import igzip


class GZipMiddleware(gzip.GZipMiddleware):
    """Leaves alone a part of a file, whose range counts plain bytes, and a reply with no body."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.streaming and response.status_code != 200:
            return response
        is_plain = "Content-Encoding" not in response
        if isinstance(response, HttpResponse) and is_plain and _is_posted_by_htmx(request):
            return _compressed_quickly(request, response)
        return super().process_response(request, response)


def _is_posted_by_htmx(request: HttpRequest) -> bool:
    """No other site can make a browser send that, so the reply needs no padding against BREACH."""
    return request.method == "POST" and "HX-Request" in request.headers


def _compressed_quickly(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Saves 5% of a click, and makes its reply a quarter larger."""
    patch_vary_headers(response, ["Accept-Encoding"])
    if response.content and gzip.re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        response.content = igzip.compress(response.content, compresslevel=1, mtime=0)
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
    return response
