"""The steps in docs/languages.md, in a copy of the project."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.games.languages.catalogues import ROOT, entries_in, path_of
from tests.server import Server, missing
from tests.soak import only_in_full

ADDED = {"pt-br": 2, "ar": 6}  # with their numbers of plural forms
VISIT = """
from django.test import Client
asking = Client(headers={"host": "localhost", "accept-language": "pt-BR,pt;q=0.9"})
choosing = Client(headers={"host": "localhost"})
choosing.post("/language/", {"language": "pt-br"})
print(asking.get("/").text, choosing.get("/").text)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    if not shutil.which("msgfmt"):
        missing("GNU gettext is needed: apt-get install gettext")
    root = tmp_path_factory.mktemp("project")
    for name in ("games", "site_config", "templates", "variants"):
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("*.po", "*.mo"))
    for name in ("seeds", "static"):
        (root / name).symlink_to(ROOT / name)
    with (root / "site_config/settings.py").open("a") as settings:
        print(f"LANGUAGES = {[(code, code) for code in ('en', *ADDED)]}", file=settings)
    manage = sys.executable, shutil.copy(ROOT / "manage.py", root)
    site = Server(tmp_path_factory.mktemp("data"), manage)
    site.manage("makemessages", cwd=root, check=True)
    return root, site


@pytest.mark.parametrize(("language", "forms"), ADDED.items())
def test_a_new_catalogue_has_a_place_for_each_plural_form(project, language, forms):
    path = path_of(language, project[0])
    assert {len(entry.translations) for entry in entries_in(path) if entry.plural} == {forms}
    subprocess.run(["msgfmt", "--check-format", "-o", "-", path], check=True, capture_output=True)


@pytest.mark.soak
@only_in_full
def test_a_regions_language_can_be_asked_for_and_chosen(project):
    root, site = project
    path = root / "games/locale/pt_BR/LC_MESSAGES/django.po"
    english = 'msgid "Free solitaire"\nmsgstr '
    text = path.read_text("utf-8").replace(f'{english}""', f'{english}"Jogo de paciencia"')
    path.write_text(text, "utf-8")
    for command in ("compilemessages", "migrate"):
        site.manage(command, cwd=root, check=True)
    pages = site.manage("shell", "-c", VISIT, cwd=root, check=True).stdout
    assert re.findall('<html lang="(.*?)"', pages) == ["pt-br"] * 2
    assert pages.count("<title>Jogo de paciencia") == 2
