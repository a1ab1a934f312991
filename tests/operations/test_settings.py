"""Settings from the environment, and the one line that a bad one gets."""

import pytest

from site_config.environment import mail_server
from tests.server import Server, free_port


@pytest.fixture(scope="module")
def configured(tmp_path_factory):
    """The settings of a site that has them all."""
    given = {
        "SECRET_KEY": "$a(b",
        "EMAIL_URL": "smtp://127.0.0.1:2525",
        "PATIENCE_URL": "https://cards.example.org:8443/",
    }
    return Server(tmp_path_factory.mktemp("site"), **given).manage("diffsettings").stdout


def test_a_secret_key_is_taken_as_it_is_given(configured):
    assert "SECRET_KEY = '$a(b'" in configured


def test_email_url_turns_email_on(configured):
    assert "SENDS_EMAIL = True" in configured
    assert "EMAIL_PORT = 2525" in configured


@pytest.mark.parametrize(
    ("url", "port", "kind"),
    [
        ("smtps://u:p@mail.example.org:465", 465, "EMAIL_USE_SSL"),
        ("smtps://mail.example.org", 465, "EMAIL_USE_SSL"),
        ("smtp+tls://mail.example.org:465", 465, "EMAIL_USE_SSL"),
        ("smtp+ssl://mail.example.org:2465", 2465, "EMAIL_USE_SSL"),
        ("smtps://mail.example.org:587", 587, "EMAIL_USE_TLS"),
        ("smtp+tls://mail.example.org:587", 587, "EMAIL_USE_TLS"),
    ],
)
def test_mail_uses_the_kind_of_tls_that_its_port_speaks(url, port, kind):
    mail = mail_server(url)
    assert [name for name in ("EMAIL_USE_SSL", "EMAIL_USE_TLS") if mail.get(name)] == [kind]
    assert mail["EMAIL_PORT"] == port


def test_the_public_address_sets_hosts_origins_and_secure_cookies(configured):
    assert "'cards.example.org']" in configured
    assert "CSRF_TRUSTED_ORIGINS = ['https://cards.example.org:8443']" in configured
    assert "SESSION_COOKIE_SECURE = True" in configured


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    check = Server(tmp_path, PATIENCE_URL="https://cards.example.org").manage("check", "--deploy")
    assert (check.stdout, check.stderr) == ("System check identified no issues (1 silenced).\n", "")


def test_a_database_that_cannot_be_reached_stops_the_start_with_a_message(tmp_path):
    server = Server(tmp_path, DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/none")
    failed = server.manage("serve", "--port", str(server.port))
    assert failed.stderr.startswith("CommandError: Cannot use the database")


@pytest.mark.parametrize(("query", "prepared"), [("", 1), ("?server_side_binding=0", 0)])
def test_postgresql_plans_a_repeated_statement_once(tmp_path, postgres, query, prepared):
    script = """
from django.db import connection
cursor = connection.cursor()
for number in range(10):
    cursor.execute("SELECT %s", [number])
print(cursor.execute("SELECT count(*) FROM pg_prepared_statements").fetchone()[0])
"""
    server = Server(tmp_path, DATABASE_URL=postgres.url + query)
    assert server.manage("shell", "--no-imports", "-c", script).stdout == f"{prepared}\n"


def test_an_empty_setting_is_unset(tmp_path):
    empty = dict.fromkeys(["PATIENCE_URL", "PATIENCE_PROXIES", "DATABASE_URL", "EMAIL_FROM"], "")
    settings = Server(tmp_path, EMAIL_URL="consolemail://", **empty).manage("diffsettings").stdout
    assert "DEFAULT_FROM_EMAIL = 'Patience <patience@localhost>'" in settings


@pytest.mark.parametrize(
    ("command", "name", "value"),
    [
        ("check", "PATIENCE_URL", "cards.example.org"),
        ("serve", "PATIENCE_URL", "ftp://example.org"),
        ("migrate", "PATIENCE_URL", "https://example.org/x"),
        ("prune", "PATIENCE_URL", "https://example.org:abc"),
        ("check", "PATIENCE_PROXIES", "yes"),
        ("serve", "DATABASE_URL", "nonsense"),
        ("check", "DATABASE_URL", "postgres://u:secret#x/y@127.0.0.1/x"),
        ("check", "EMAIL_URL", "smtp+tls://u:secret/x@127.0.0.1"),
        ("check", "DATABASE_URL", "postgres://127.0.0.1/x?answer_timeout=0"),
        ("check", "EMAIL_URL", "mail.example.org"),
        ("serve", "PATIENCE_DATA", __file__),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is_shown(tmp_path, command, name, value):
    failed = Server(tmp_path, **{name: value}).manage(command)
    [line] = failed.stderr.splitlines()
    assert (failed.returncode, f"{name} must" in line, "secret" in line) == (1, True, False)


@pytest.mark.parametrize("command", ["backup", "prune", "migrate"])
def test_a_damaged_database_is_named(tmp_path, command):
    (tmp_path / "patience.sqlite3").write_text("Not a database. " * 100)
    [line] = Server(tmp_path).manage(command).stderr.splitlines()
    assert line.endswith("patience.sqlite3: file is not a database")
