import asyncio
import threading

import pytest
from django.http import HttpResponse

from site_config.request_queues import MAIN_THREADS, VIEWER_THREADS, RequestQueues


async def ask(lanes, path, headers=(), parts=()):
    """The body of the reply, if any."""
    scope = {
        "method": "POST",
        "scheme": "http",
        "raw_path": path.encode(),
        "query_string": b"",
        "server": ("127.0.0.1", 80),
        "client": ("127.0.0.1", 1),
        "headers": [(name.encode(), value.encode()) for name, value in headers],
    }
    received, sent = asyncio.Queue(), []
    for part in (*({"body": part, "more_body": True} for part in parts), {}):
        received.put_nowait(part)

    async def send(message):
        sent.append(message)

    await lanes(scope, received.get, send)
    return sent[-1]["body"] if sent else None


def test_a_move_is_answered_while_any_number_of_frames_wait_on_no_thread():
    drawn, threads = threading.Event(), set(threading.enumerate())

    def site(environ, start_response):
        return HttpResponse(drawn.wait(60) if "review" in environ["PATH_INFO"] else "moved")

    async def crowd(lanes):
        frames = asyncio.gather(*(ask(lanes, "/games/1/review/") for _ in range(200)))
        await asyncio.sleep(0)  # so that they are first
        assert await ask(lanes, "/games/1/") == b"moved"
        assert len(set(threading.enumerate()) - threads) <= MAIN_THREADS + VIEWER_THREADS
        drawn.set()
        assert await frames == [b"True"] * 200

    asyncio.run(crowd(RequestQueues(site)))


@pytest.mark.parametrize(("length", "read"), [(4, b"abcd"), (5, None), (10**9, b"")])
def test_a_form_reaches_the_site_whole_or_not_at_all(length, read):
    lanes = RequestQueues(lambda environ, _: HttpResponse(environ["wsgi.input"].read()))
    assert asyncio.run(ask(lanes, "/", [("content-length", str(length))], [b"ab", b"cd"])) == read


def test_repeated_headers_are_joined_and_look_alikes_are_dropped():
    lanes = RequestQueues(
        lambda e, _: HttpResponse(f"{e['HTTP_COOKIE']} {e['HTTP_X_FORWARDED_FOR']}")
    )
    headers = [("cookie", "a=1"), ("cookie", "b=2")]
    headers += [("x-forwarded-for", "one"), ("x-forwarded-for", "two"), ("x_forwarded_for", "no")]
    assert asyncio.run(ask(lanes, "/", headers)) == b"a=1; b=2 one,two"
