"""Work that reads the whole of a player's record, and so grows with it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from games.models import GameQuerySet
from games.players.rate_limits import Limit
from games.refusals import Problem, Refusal, Remedy

ASK_AGAIN_AFTER = 3  # seconds


class Busy(Refusal):
    """The browser does the waiting, so that no thread has to."""

    def response(self, request: HttpRequest) -> HttpResponse:
        response = super().response(request)
        response["Refresh"] = ASK_AGAIN_AFTER
        return response


@dataclass
class OneAtATime:
    """Long records get one of a worker's four threads, and leave the rest for clicks."""

    short: int  # games. So many cost about as much as a page, and never wait
    problem: Problem
    remedy: Remedy
    limit: Limit | None = None  # for each player, so that other long records get their turn
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    @contextmanager
    def reading(self, games: GameQuerySet) -> Iterator[None]:
        """Raises Busy."""
        players = games.order_by().values_list("player", flat=True)
        if not (beyond := players[self.short : self.short + 1]):
            yield
            return
        is_allowed = not self.limit or self.limit.allows(beyond[0])
        if not (is_allowed and self._lock.acquire(blocking=False)):
            status = HTTPStatus.TOO_MANY_REQUESTS
            raise Busy(status, self.problem(), self.remedy(), ASK_AGAIN_AFTER)
        try:
            yield
        finally:
            self._lock.release()
