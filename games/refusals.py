"""Saying no, or not now, in words that a player can act on."""

import math
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, heading: str, advice: str, wait: float = 0) -> None:
        super().__init__(f"{heading}. {advice}")
        self.status, self.heading, self.advice, self.wait = status, heading, advice, wait

    def response(self, request: HttpRequest) -> HttpResponse:
        """Needs no database. The table shows plain text as it is."""
        headers = {"Cache-Control": "no-store"}
        if self.wait:
            headers["Retry-After"] = str(math.ceil(self.wait))
        if "HX-Request" in request.headers:
            return HttpResponse(str(self), "text/plain", self.status, headers=headers)
        page = render_to_string("refusal.html", {"refusal": self})
        return HttpResponse(page, status=self.status, headers=headers)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django's own limit leaves out uploaded files, which it would spool to disk.
        length, most = request.META.get("CONTENT_LENGTH", ""), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length.isdecimal() and int(length) > most:
            advice = f"A request holds at most {most // 1024} KB. Nothing was changed."
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return Refusal(status, "That is too much to send", advice).response(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.response(request) if isinstance(error, Refusal) else None
