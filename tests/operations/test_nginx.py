"""The configuration in docs/deploying.md, in a real nginx."""

import socket
import ssl
import sys
from http.client import HTTPSConnection

import pytest

from tests.http_player import BadStatus, Player
from tests.nginx import HAS_IPV6, nginx_before
from tests.server import LightServer, free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """Makes a player who comes through nginx, from a loopback address of their own."""
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"https://cards.example.org:{port}"
    server = LightServer(folder, PATIENCE_URL=url)
    with server, nginx_before(server.start(), port):
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

        def player_at(address, **headers):
            player = Player(server, headers={"Host": url[8:], "Origin": url} | headers)
            player.connection = HTTPSConnection(
                "::1" if ":" in address else "127.0.0.1",
                port,
                source_address=(address, 0),
                context=trust,
            )
            return player

        yield player_at


def test_a_member_plays_over_tls(visit):
    player = visit("127.0.0.2")
    player.open("bakers-dozen", 1)
    player.sign_up("ada")
    assert "<b>1</b> move" in player.play("t2-t4")
    assert all(player.cookies[name]["secure"] for name in ("guest", "sessionid", "csrftoken"))


@pytest.mark.skipif(not HAS_IPV6, reason="needs IPv6")
def test_it_is_reached_over_ipv6(visit):
    assert visit("::1").request("GET", "/healthz") == "ok"


def test_it_offers_http2(visit):
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.set_alpn_protocols(["h2", "http/1.1"])
    address = "127.0.0.1", visit("127.0.0.2").connection.port
    with socket.create_connection(address) as line, context.wrap_socket(line) as secure:
        assert secure.selected_alpn_protocol() == "h2"


def test_hsts_leaves_preloading_to_the_host(visit):
    player = visit("127.0.0.2")
    player.connection.request("GET", "/", headers=player.headers)
    policy = player.connection.getresponse().headers["Strict-Transport-Security"]
    assert policy == "max-age=31536000; includeSubDomains"


def test_rate_limits_see_the_clients_address_whatever_it_claims(visit):
    def guess(address, claimed):
        return visit(
            address, **dict.fromkeys(["X-Forwarded-For", "X_Forwarded_For"], claimed)
        ).log_in("grace", "wrong")

    for number in range(10):
        assert "do not match" in guess("127.0.0.3", f"10.0.0.{number}")
    with pytest.raises(BadStatus, match="429: Too many wrong passwords"):
        guess("127.0.0.3", "10.0.0.99")
    assert "do not match" in guess("127.0.0.4", "127.0.0.3")
