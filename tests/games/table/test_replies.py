"""The reply to a click, whose controls are shared between games and which is compressed apart."""

import gzip
import re

import pytest
from django.http import HttpResponse

from site_config.compression import GZipMiddleware


def controls_of(visitor):
    controls = visitor.text.partition('<div id="controls">')[2]
    undo = re.search(r'<button id="undo".*?aria-disabled="(\w+)">(.*?)<', controls).groups()
    return *undo, re.search(r'<span id="moves">(.*?)</span>', controls)[1]


def test_each_game_has_its_own_controls_and_count_in_its_own_language(guest, stranger):
    stranger.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    guest.start("golf")
    stranger.start("golf")
    guest.send("click s")
    assert controls_of(guest) == ("false", "Undo", "<b>1</b> move")
    guest.send("click s")
    assert controls_of(guest) == ("false", "Undo", "<b>2</b> moves")
    stranger.send("click s")
    assert controls_of(stranger) == ("false", "Zurück", "<b>1</b> Zug")
    guest.send("undo", "undo")
    assert controls_of(guest) == ("true", "Undo", "<b>0</b> moves")


@pytest.mark.parametrize(("accepted", "encoding"), [("br, gzip", "gzip"), ("identity", None)])
def test_a_reply_is_compressed_only_for_those_who_accept_it(guest, accepted, encoding):
    guest.start("golf")
    headers = {"HX-Request": "true", "Accept-Encoding": accepted}
    reply = guest.client.post(guest.url, guest.batch("click s"), headers=headers)
    assert reply.get("Content-Encoding") == encoding
    assert "Accept-Encoding" in reply["Vary"]
    assert int(reply["Content-Length"]) == len(reply.content)
    assert b"<b>1</b> move" in (gzip.decompress(reply.content) if encoding else reply.content)


def test_a_reply_that_is_compressed_already_is_left_alone(rf):
    packed = gzip.compress(b"cards")
    middleware = GZipMiddleware(
        lambda _: HttpResponse(packed, headers={"Content-Encoding": "gzip"})
    )
    request = rf.post("/", headers={"HX-Request": "true", "Accept-Encoding": "gzip"})
    assert middleware(request).content == packed
