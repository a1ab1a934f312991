"""Both ways of running the site, with no configuration."""

import re
import stat
from urllib.error import HTTPError

import pytest
from django.core.exceptions import ImproperlyConfigured

from site_config.environment import public_address
from site_config.management.commands.serve import own_hosts
from tests.server import Server, fetch, free_port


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


def test_the_usual_django_way_works_too(tmp_path):
    with Server(tmp_path) as server:
        assert server.manage("migrate").returncode == 0
        server.start("runserver", str(server.port))
        assert_serves_a_table_and_its_files(server)


def test_a_secret_key_is_taken_as_it_is_given(tmp_path):
    settings = Server(tmp_path, SECRET_KEY="$a(b").manage("diffsettings").stdout
    assert "SECRET_KEY = '$a(b'" in settings


def test_email_url_turns_email_on(tmp_path):
    settings = Server(tmp_path, EMAIL_URL="smtp://127.0.0.1:2525").manage("diffsettings").stdout
    assert "SENDS_EMAIL = True" in settings
    assert "EMAIL_PORT = 2525" in settings


def test_the_public_address_sets_hosts_origins_and_secure_cookies(tmp_path):
    server = Server(tmp_path, PATIENCE_URL="https://cards.example.org:8443/")
    settings = server.manage("diffsettings").stdout
    assert "'cards.example.org']" in settings
    assert "CSRF_TRUSTED_ORIGINS = ['https://cards.example.org:8443']" in settings
    assert "SESSION_COOKIE_SECURE = True" in settings


@pytest.mark.parametrize("url", ["cards.example.org", "ftp://example.org", "https://example.org/x"])
def test_a_public_address_that_cannot_work_is_refused(url):
    with pytest.raises(ImproperlyConfigured, match="PATIENCE_URL must look like"):
        public_address(url)


def test_every_interface_means_the_machines_own_addresses():
    assert "127.0.0.1" in own_hosts("0.0.0.0")
    assert own_hosts("::1") == ["[::1]"]


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    check = Server(tmp_path, PATIENCE_URL="https://cards.example.org").manage("check", "--deploy")
    assert (check.stdout, check.stderr) == ("System check identified no issues (0 silenced).\n", "")


def test_a_database_that_cannot_be_reached_stops_the_start_with_a_message(tmp_path):
    server = Server(tmp_path, DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/none")
    failed = server.manage("serve", "--port", str(server.port))
    assert failed.stderr.startswith("CommandError: Cannot use the database")
