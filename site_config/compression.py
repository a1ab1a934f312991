from django.http import HttpRequest, HttpResponseBase
from django.middleware import gzip


class GZipMiddleware(gzip.GZipMiddleware):
    """Leaves alone a part of a file, whose range counts plain bytes, and a reply with no body."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.streaming and response.status_code != 200:
            return response
        return super().process_response(request, response)
