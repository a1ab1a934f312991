"""Saying no, or not now, in words that a player can act on."""

import codecs
import math
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from variants.language.messages import Message, Phrase


class Problem(Phrase):
    """The heading of a refusal."""

    TOO_LARGE = "That is too much to send"
    NOT_UTF_8 = "That form is not in UTF-8"
    NO_DATABASE = "The site cannot save or load games just now"
    UNREADABLE_GAME = "This saved game cannot be read"
    ACCOUNT_DELETED = "This account has been deleted"
    LOGIN_ENDED = "The login that you were using has ended"
    GUEST_IS_FULL = "A guest can keep {most:,} games"
    TAKEN_DOWN = "This game has been taken down"
    SECRET_DEAL = "This deal is part of a tournament"
    DOWNLOAD_WAITS = "Your download had to wait"
    COUNT_WAITS = "Your statistics had to wait"


class Remedy(Phrase):
    """What the player can do about it, or need not worry about."""

    SEND_LESS = "A request holds at most {kilobytes} KB. Nothing was changed."
    SEND_UTF_8 = "Send it again as UTF-8. Nothing was changed."
    BACK_SHORTLY = "Nothing is lost, and it should be back shortly."
    DELETE_GAME = "No other game is affected, and its owner can delete it under My games."
    NOTHING_CHANGED = "Nothing was changed."
    LOG_IN = "Your last request was not carried out. Log in and try again."
    MAKE_ROOM = "Make an account, or delete some, to play on."
    WAIT = "Try again in {count} minute.", "Try again in {count} minutes."
    FINISH_FIRST = "That has to wait until you have finished all its deals, or it closes."
    WAIT_FOR_CLOSING = "It can be shared once the tournament has closed."
    LONG_RECORD = "A long record takes a while to count. This page asks again every few seconds."
    PAGE_RETRIES = (
        "The site was busy with other long downloads. "
        "This page asks again every few seconds, until your browser starts to save the file."
    )


class Refused(Phrase):
    IN_A_LINE = "{problem}. {remedy}"


class Refusal(Exception):
    def __init__(
        self, status: HTTPStatus, problem: Message, remedy: Message, wait: float = 0
    ) -> None:
        super().__init__(problem, remedy)
        self.status, self.problem, self.remedy, self.wait = status, problem, remedy, wait

    def __str__(self) -> str:
        return str(Refused.IN_A_LINE(problem=self.problem, remedy=self.remedy))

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
            remedy = Remedy.SEND_LESS(kilobytes=most // 1024)
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return Refusal(status, Problem.TOO_LARGE(), remedy).response(request)
        if request.encoding:  # Django's own refusal fails, as the error page reads the form again
            if request.method == "POST" and codecs.lookup(request.encoding).name != "utf-8":
                refusal = Refusal(HTTPStatus.BAD_REQUEST, Problem.NOT_UTF_8(), Remedy.SEND_UTF_8())
                return refusal.response(request)
            request.encoding = "utf-8"  # the one spelling that Django takes
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.response(request) if isinstance(error, Refusal) else None
