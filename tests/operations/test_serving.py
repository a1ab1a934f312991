"""Both ways of running the site, with no configuration."""

import re
import stat
from configparser import ConfigParser
from urllib.error import HTTPError

import pytest
from django.templatetags.static import static

from site_config.management.commands.serve import own_hosts
from tests.server import ROOT, Server, fetch

DEPLOYING = ROOT / "docs/deploying.md"


def assert_serves_a_table_and_its_files(server):
    page = fetch(f"{server.url}/play/bakers-dozen/1/").read().decode()
    files = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
    assert any("htmx" in path for path in files)
    assert all(fetch(server.url + path).read() for path in files)
    with pytest.raises(HTTPError) as missing:
        fetch(f"{server.url}/nowhere/")
    assert "not in the pack" in missing.value.read().decode()  # so DEBUG is off


def test_serve_needs_no_other_step(tmp_path):
    with Server(tmp_path).start() as server:
        assert_serves_a_table_and_its_files(server)
        assert f"Patience is at {server.url}/" in server.log.read_text()
        second = server.manage("serve", "--port", str(server.port))
        assert second.returncode == 1
        assert "Choose another with --port" in second.stderr
    key = tmp_path / "secret-key"
    assert re.fullmatch(r"[\w-]{64}", key.read_text())
    assert not key.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


@pytest.mark.soak
def test_the_usual_django_way_works_too(tmp_path):
    with Server(tmp_path) as server:
        assert server.manage("migrate").returncode == 0
        server.start("runserver", str(server.port))
        assert_serves_a_table_and_its_files(server)


def test_a_page_from_before_an_upgrade_still_gets_its_pictures(client, db, settings):
    settings.WHITENOISE_AUTOREFRESH = False  # as on the real site
    picture = "cards/courts/QH.svg"
    now, earlier = client.get(static(picture)), client.get(f"/static/0123456789/{picture}")
    assert earlier.getvalue() == now.getvalue() == (ROOT / "static" / picture).read_bytes()
    assert "max-age=31536000" in now["Cache-Control"]
    assert earlier["Cache-Control"] == "no-store"
    for path in ("cards/none.svg", "../../manage.py"):
        assert client.get(f"/static/0123456789/{path}").status_code == 404


def test_systemd_keeps_trying_however_late_the_database_is():
    unit = ConfigParser()
    unit.read_string(re.search(r"```ini\n(.*?)```", DEPLOYING.read_text(), re.S)[1])
    assert unit["Unit"]["StartLimitIntervalSec"] == "0"
    assert unit["Service"]["Restart"] == "always"
    assert unit["Service"].getint("RestartSec") >= 1


def test_every_interface_means_the_machines_own_addresses():
    assert "127.0.0.1" in own_hosts("0.0.0.0")
    assert own_hosts("::1") == ["[::1]"]
