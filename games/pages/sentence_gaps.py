"""Japanese puts no space between sentences, where a template or a join puts one for English."""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from games.players.owners import View

WITHOUT_GAPS = ("ja", "zh")

# Tags, and text that must stay as it was typed, are matched only in order to be passed over.
_END_OF_SENTENCE = re.compile(
    r"<(textarea|pre|code)\b.*?</\1>|<[^>]*>"
    r"|(?P<stop>[。！？])(?P<gap>(?:\s|<(?!textarea|pre|code)[^>]*>)*)",  # noqa: RUF001
    re.S,
)
_SPACE_BETWEEN_TAGS = re.compile(r"(?:^|(?<=>))\s+")


def close_gaps(page: str) -> str:
    def closed(found: re.Match[str]) -> str:
        stop, gap = found.group("stop", "gap")
        return stop + _SPACE_BETWEEN_TAGS.sub("", gap) if stop else found[0]

    return _END_OF_SENTENCE.sub(closed, page)


def sentence_gaps_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and not response.streaming and get_language().startswith(WITHOUT_GAPS):
            response.content = close_gaps(response.text)
        return response

    return middleware
