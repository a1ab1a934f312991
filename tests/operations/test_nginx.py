"""The configuration in docs/deploying.md, in a real nginx."""

import re
import shutil
import ssl
import subprocess
import sys
from http.client import HTTPSConnection

import pytest

from tests.http_player import BadStatus, Player
from tests.server import ROOT, Server, free_port, is_listening, missing, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
SELF_SIGNED = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    " -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
)


def configure(folder, port, server):
    sites = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)[1]
    for documented, here in {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/cards.example.org": str(folder),
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert documented in sites
        sites = sites.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log stderr; events {}"
        f"http {{ access_log off; {temporary} {sites} }}"
    )
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """Makes a player who comes through nginx, from a loopback address of their own."""
    if not NGINX:
        missing("This needs nginx: apt install nginx-light")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"https://cards.example.org:{port}"
    with Server(folder, PATIENCE_URL=url, PATIENCE_PROXIES="1").start() as server:
        configure(folder, port, server)
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

        def player_at(address, **headers):
            player = Player(server, headers={"Host": url[8:], "Origin": url} | headers)
            player.connection = HTTPSConnection(
                "127.0.0.1", port, source_address=(address, 0), context=trust
            )
            return player

        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]) as nginx:
            try:
                wait_for(lambda: is_listening(port))
                yield player_at
            finally:
                nginx.terminate()


def test_a_member_plays_over_tls(visit):
    player = visit("127.0.0.2")
    player.open("bakers-dozen", 1)
    player.sign_up("ada")
    assert "<b>1</b> move" in player.play("t2-t4")
    assert all(player.cookies[name]["secure"] for name in ("guest", "sessionid", "csrftoken"))


def test_rate_limits_see_the_clients_address_whatever_it_claims(visit):
    def guess(address, claimed):
        return visit(address, **{"X-Forwarded-For": claimed}).log_in("grace", "wrong")

    for number in range(10):
        assert "do not match" in guess("127.0.0.3", f"10.0.0.{number}")
    with pytest.raises(BadStatus, match="429: Too many wrong passwords"):
        guess("127.0.0.3", "10.0.0.99")
    assert "do not match" in guess("127.0.0.4", "127.0.0.3")
