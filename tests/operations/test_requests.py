"""Requests that browsers seldom send, and other clients do."""

import gzip
import re
from http.client import HTTPConnection

import pytest
from django.templatetags.static import static
from django.test import Client

from tests.games.test_routes import ROUTES
from tests.server import ROOT, LightServer

FORM = "application/x-www-form-urlencoded"
STYLES = "css/table.css"
WHOLE = (ROOT / "static" / STYLES).read_bytes()


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    def request(url, method="GET", body=None, **headers):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request(method, url, body, {"Accept-Encoding": "gzip"} | headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    with LightServer(tmp_path_factory.mktemp("site")).start() as server:
        yield request


@pytest.mark.parametrize("kind", [FORM, "multipart/form-data; boundary=x"])
def test_a_form_in_another_encoding_is_refused_on_every_route(kind):
    client = Client(enforce_csrf_checks=True)
    client.cookies["csrftoken"] = "a" * 32
    for route in [*ROUTES, "/nowhere/"]:
        url = re.sub("<.*?>", "1", route)
        response = client.generic("POST", url, b"name=Zo%EB", f"{kind}; charset=ISO-8859-1")
        assert (response.status_code, "not in UTF-8" in response.text) == (400, True), route


@pytest.mark.parametrize("charset", ["UTF-8", "utf8"])
def test_any_name_for_utf_8_is_taken(client, db, charset):
    response = client.generic("POST", "/language/", b"language=de", f"{FORM}; charset={charset}")
    assert response.cookies["django_language"].value == "de"


@pytest.mark.parametrize(
    ("asked", "part"), [("10-999", WHOLE[10:1000]), ("-300", WHOLE[-300:])], ids=["middle", "end"]
)
def test_a_range_of_a_file_is_those_bytes(ask, asked, part):
    status, headers, body = ask(static(STYLES), Range=f"bytes={asked}")
    assert (status, headers["Content-Encoding"], body) == (206, None, part)


def test_a_whole_file_is_compressed_and_need_not_be_sent_twice(ask):
    _, headers, body = ask(static(STYLES))
    assert gzip.decompress(body) == WHOLE
    status, headers, body = ask(static(STYLES), **{"If-None-Match": headers["ETag"]})
    assert (status, headers["Content-Encoding"], body) == (304, None, b"")


@pytest.mark.parametrize(
    ("url", "options", "status"),
    [
        ("/", {"method": "HEAD"}, 200),
        ("/?q=%E3%81%82", {"Cookie": "name=Zo\xeb"}, 200),
        ("/%FF%E3%81%82/", {}, 404),
        ("/healthz", {"Connection": "Upgrade", "Upgrade": "websocket"}, 200),
        ("/language/", {"method": "POST", "Content-Length": "999999999"}, 413),
    ],
)
def test_the_server_hands_odd_requests_to_the_site(ask, url, options, status):
    assert ask(url, **options)[0] == status
