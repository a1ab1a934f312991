"""Static files, also for pages that were opened before an upgrade."""

import re

from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(r"/static/[0-9a-f]{10}/(.+)")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """An open page fetches a court picture when the card first shows, under the page's version."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):  # compression marked it as weak
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        path = _VERSIONED.fullmatch(request.path_info)
        is_other = path and not path[0].startswith(self.static_prefix)
        if path and is_other and (file := self.files.get(self.static_prefix + path[1])):
            response: HttpResponseBase = self.serve(file, request)
            # Not kept, as it is not the version that the address names.
            response["Cache-Control"] = "no-store"
        else:
            response = super().__call__(request)
        return response
