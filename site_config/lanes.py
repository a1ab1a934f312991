"""Viewers' frames and challenges' polls have a queue of their own, so no move waits behind them.

The server's many threads only wait. Django runs on the few threads here, which also keeps the
database connections few.
"""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler

MOST_WAITING = 64  # in both queues together; any more wait in the server's one queue
# More would only contend for the interpreter's lock.
MAIN_THREADS, VIEWER_THREADS = 4, 1

_WATCHING = re.compile(
    r"/replay/|/games/[^/]+/(replay|review|solution)/|/challenge/[^/]+/(race|results|entries)/"
)


class Lanes:
    def __init__(self, application: WSGIHandler) -> None:
        self._application = application
        self._main = ThreadPoolExecutor(MAIN_THREADS, "requests")
        self._viewers = ThreadPoolExecutor(VIEWER_THREADS, "frames")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        lane = self._viewers if _WATCHING.match(environ["PATH_INFO"]) else self._main
        return [lane.submit(self._answer, environ, start_response).result()]

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> bytes:
        with closing(self._application(environ, start_response)) as response:
            return b"".join(response)
