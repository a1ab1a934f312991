"""Whom the site trusts and what it warns of, when it is told nothing."""

import runpy
import tomllib
from unittest.mock import MagicMock

import pytest
from django.core.management import call_command
from packaging.requirements import Requirement

from games.models import RateCount
from games.players.rate_limits import RESETS_TO_ONE_MAILBOX, client_address
from site_config.management.commands import serve
from site_config.management.commands.serve import DISTANT_PROXY, NO_PROXY, PLAIN_HTTP, warning_for
from tests.server import ROOT
from tests.wheels import pins_for

HTTPS = "https://cards.example.org"


@pytest.fixture
def configure(settings, monkeypatch):
    def as_from(url, proxies):
        monkeypatch.setenv("PATIENCE_URL", url)
        monkeypatch.setenv("PATIENCE_PROXIES", proxies)
        read = runpy.run_path(ROOT / "site_config/settings.py")
        for name in ("PUBLIC_URL", "TRUSTED_PROXIES", "TRUSTS_LOCAL_PROXY"):
            setattr(settings, name, read[name])

    return as_from


@pytest.mark.parametrize(
    ("url", "proxies", "peer", "client"),
    [
        (HTTPS, "", "127.0.0.1", "192.0.2.2"),
        (HTTPS, "", "::1", "192.0.2.2"),
        (HTTPS, "", "::ffff:127.0.0.1", "192.0.2.2"),
        (HTTPS, "", "192.0.2.9", "192.0.2.9"),
        (HTTPS, "0", "127.0.0.1", "127.0.0.1"),
        (HTTPS, "1", "192.0.2.9", "192.0.2.2"),
        (HTTPS, "2", "127.0.0.1", "192.0.2.1"),
        ("http://cards.example.org", "", "127.0.0.1", "127.0.0.1"),
        ("", "", "127.0.0.1", "127.0.0.1"),
    ],
)
def test_only_a_local_proxy_is_trusted_unasked(configure, rf, url, proxies, peer, client):
    configure(url, proxies)
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.2"})
    assert client_address(request) == client


@pytest.mark.parametrize(
    ("url", "proxies", "address", "warning"),
    [
        ("", "", "127.0.0.1", ""),
        ("", "", "::1", ""),
        ("", "", "0.0.0.0", PLAIN_HTTP),
        ("", "", "::", PLAIN_HTTP),
        ("http://cards.example.org", "1", "192.0.2.1", PLAIN_HTTP),
        (HTTPS, "", "127.0.0.1", ""),
        (HTTPS, "", "0.0.0.0", DISTANT_PROXY),
        (HTTPS, "1", "0.0.0.0", ""),
        (HTTPS, "0", "127.0.0.1", NO_PROXY),
    ],
)
def test_what_serve_warns_of(configure, url, proxies, address, warning):
    configure(url, proxies)
    assert warning_for(address) == warning


def test_serve_prints_its_warning(monkeypatch, capsys):
    for name in ("Granian", "call_command", "sole_migrator", "gather_into_one_file"):
        monkeypatch.setattr(serve, name, MagicMock())
    monkeypatch.setattr(serve, "free_address", lambda host, port: host)  # so nothing is opened
    call_command("serve", "--host", "0.0.0.0", skip_checks=True)
    assert "Passwords travel in plain HTTP" in capsys.readouterr().err


def test_a_rate_limits_key_cannot_be_made_without_the_secret_key(db, settings):
    for settings.SECRET_KEY in ("one", "another", "one"):
        RESETS_TO_ONE_MAILBOX.allows("ada@example.org")
    assert sorted(RateCount.objects.values_list("count", flat=True)) == [1, 2]


@pytest.mark.parametrize("name", ["numba", "psycopg"])
def test_a_library_whose_private_names_are_used_is_held_to_its_tested_release(name):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    [wanted] = [r for r in map(Requirement, listed) if r.name == name and not r.marker]
    pin = dict(pins_for("linux", "x86_64", "3.11"))[name]
    assert pin in wanted.specifier
    assert f"{pin.major}.{pin.minor + 1}" not in wanted.specifier
