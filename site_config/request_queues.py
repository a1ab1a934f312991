"""Viewers' frames, challenges' polls and the maker have their own queue, so no move waits for them.

Requests wait in the server's event loop, where they hold no thread. Django runs as WSGI on the few
threads here, which also keeps the database connections few. As ASGI it would take a thread and a
connection for each request.
"""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from games.usage.counting import ARRIVED

# More would only contend for the interpreter's lock.
MAIN_THREADS, VIEWER_THREADS = 4, 1

Message = dict[str, Any]

_WATCHING = re.compile(
    r"/replay/|/games/[^/]+/(replay|review|solution)/|/challenge/[^/]+/(race|results|entries)/"
    r"|/make/"
)


class RequestQueues:
    """An ASGI application."""

    def __init__(self, application: WSGIHandler) -> None:
        self._application = application
        self._main = ThreadPoolExecutor(MAIN_THREADS, "requests")
        self._viewers = ThreadPoolExecutor(VIEWER_THREADS, "frames")

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        environ, body = _environ(scope), bytearray()
        length = int(environ.get("CONTENT_LENGTH", 0))
        while len(body) < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:  # more is refused unread
            part = await receive()
            body += part.get("body", b"")
            if len(body) < length and not part.get("more_body"):
                return  # the client has gone, and half a form must not be acted on
        environ["wsgi.input"], environ[ARRIVED] = BytesIO(body), time.monotonic()
        queue = self._viewers if _WATCHING.match(environ["PATH_INFO"]) else self._main
        for message in await asyncio.wrap_future(queue.submit(self._answer, environ)):
            await send(message)

    def _answer(self, environ: WSGIEnvironment) -> list[Message]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [(n.encode(), text.strip().encode("latin-1")) for n, text in headers]

        with closing(self._application(environ, start_response)) as response:
            return [start, {"type": "http.response.body", "body": b"".join(response)}]


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # or X_Forwarded_For would pass for the proxy's own header
            continue
        key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = text
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += f"; {text}" if key == "HTTP_COOKIE" else f",{text}"
        else:
            environ[key] = text
    return environ
