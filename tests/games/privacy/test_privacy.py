"""/privacy/ accounts for all that is stored. If one of these fails, see games/privacy/stored.py."""

import re
from datetime import timedelta
from fnmatch import fnmatch
from io import StringIO

from django.apps import apps
from django.core.management import call_command
from django.template.loader import render_to_string
from django.utils import timezone

from games.models import Analysis, Player, RateCount, RecentLogin
from games.moderation.models import Report
from games.players import rate_limits
from games.privacy import stored
from tests.games.public_pages import public_pages
from tests.games.stats.winning import win_daily
from tests.server import ROOT

KEEPS = re.compile(
    r"set_(?:signed_)?cookie\(|document\.cookie ?=|cookieStore|Storage\.setItem\(|indexedDB"
    r"|caches\.open\(|import [^;]*\bstore\b[^;]*storage\.js"
)
# Each place that keeps something in the browser, by the name under which the page lists it.
KEEPERS = {
    "games/players/owners.py": ["guest"],
    "games/players/languages.py": ["django_language", "django_language"],
    "games/play/untouched.py": ["deal-*"],
    "games/puzzles/shown.py": ["puzzles"],
    "static/js/zone.js": ["zone"],
    "static/js/storage.js": ["unsent:*"],
    "static/js/unsent.js": ["unsent:*"],
    "static/js/settings.js": ["setting:*"],
    "templates/pages/service-worker.js": ["/static/*"],
}


def test_every_model_is_accounted_for():
    listed = " ".join([stored.HOLD_NOTHING, *(item.models for item in stored.on_the_server())])
    assert sorted(listed.split()) == sorted(model._meta.label for model in apps.get_models())


def test_every_place_that_keeps_something_in_the_browser_is_accounted_for():
    folders = "games", "site_config", "static/js", "templates"
    files = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    found = {
        path.relative_to(ROOT).as_posix(): count
        for path in files
        if path.suffix in (".py", ".js") and (count := len(KEEPS.findall(path.read_text("utf-8"))))
    }
    assert found == {path: len(names) for path, names in KEEPERS.items()}
    listed = ", ".join([*stored.cookies(), *stored.in_the_browser()]).split(", ")
    assert {name for names in KEEPERS.values() for name in names} <= set(listed)


def test_every_page_links_to_it_and_sets_only_its_cookies(guest, solver):
    solver.is_full = True
    guest.sign_up()
    guest.client.post("/language/", {"language": "en"})
    for url in [*public_pages(guest), "/nowhere/", "/offline/", "/admin/login/"]:
        page = guest.client.get(url, follow=True).text
        assert "<html" not in page or 'href="/privacy/"' in page, url
    for name in ("400", "403", "403_csrf", "500", "refusal"):
        assert 'href="/privacy/"' in render_to_string(f"{name}.html")
    for name, cookie in guest.client.cookies.items():
        assert any(fnmatch(name, listed) for listed in stored.cookies()), name
        assert int(cookie["max-age"] or 0) <= 366 * 24 * 60 * 60


def test_the_hosts_text_stays_text(guest, settings):
    assert "no contact address" in guest.client.get("/privacy/").text
    settings.HOST_CONTACT, settings.HOST_IMPRINT = "Ada <ada@example.org>", "A & B\n<b>Street</b>"
    page = guest.client.get("/privacy/").text
    assert "Ada &lt;ada@example.org&gt;" in page
    assert "A &amp; B<br>&lt;b&gt;Street" in page


def test_prune_keeps_to_the_times_on_the_page(guest, stranger, settings):
    settings.GUEST_DAYS = 500
    page = guest.client.get("/privacy/").text
    patterns = r"(\d+) days without a visit", r"(\d+) days after a mod", r"(\d+) days, or as long"
    guests, reports, answers = (timedelta(int(re.search(p, page)[1])) for p in patterns)
    win_daily(guest)
    stranger.sign_up()
    Analysis.objects.create(key="any", solver_version=1)
    for margin, left in ((timedelta(hours=1), 1), (timedelta(hours=-1), 0)):
        then = timezone.now() + margin
        Player.objects.update(visited_at=then - guests)
        guest.game.player.games.update(played_at=then - guests)
        Report.objects.update(closed_at=then - reports)
        Analysis.objects.update(asked_at=then - answers)
        RateCount.objects.update(expires_at=then)
        RecentLogin.objects.update(at=then)
        call_command("prune", stdout=StringIO())
        models = Player, Report, Analysis, RateCount, RecentLogin
        assert [model.objects.exists() for model in models] == [left] * 5
    limits = (getattr(value, "minutes", 0) for value in vars(rate_limits).values())
    assert max(minutes for minutes in limits if isinstance(minutes, int)) <= 60
