"""The configuration in docs/deploying.md, in a real nginx."""

import ssl
import sys
from http.client import HTTPSConnection

import pytest

from tests.http_player import BadStatus, Player
from tests.nginx import nginx_before
from tests.server import LightServer, free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """Makes a player who comes through nginx, from a loopback address of their own."""
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"https://cards.example.org:{port}"
    server = LightServer(folder, PATIENCE_URL=url, PATIENCE_PROXIES="1")
    with server, nginx_before(server.start(), port):
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

        def player_at(address, **headers):
            player = Player(server, headers={"Host": url[8:], "Origin": url} | headers)
            player.connection = HTTPSConnection(
                "127.0.0.1", port, source_address=(address, 0), context=trust
            )
            return player

        yield player_at


def test_a_member_plays_over_tls(visit):
    player = visit("127.0.0.2")
    player.open("bakers-dozen", 1)
    player.sign_up("ada")
    assert "<b>1</b> move" in player.play("t2-t4")
    assert all(player.cookies[name]["secure"] for name in ("guest", "sessionid", "csrftoken"))


def test_hsts_leaves_preloading_to_the_host(visit):
    player = visit("127.0.0.2")
    player.connection.request("GET", "/", headers=player.headers)
    policy = player.connection.getresponse().headers["Strict-Transport-Security"]
    assert policy == "max-age=31536000; includeSubDomains"


def test_rate_limits_see_the_clients_address_whatever_it_claims(visit):
    def guess(address, claimed):
        return visit(address, **{"X-Forwarded-For": claimed}).log_in("grace", "wrong")

    for number in range(10):
        assert "do not match" in guess("127.0.0.3", f"10.0.0.{number}")
    with pytest.raises(BadStatus, match="429: Too many wrong passwords"):
        guess("127.0.0.3", "10.0.0.99")
    assert "do not match" in guess("127.0.0.4", "127.0.0.3")
