"""The docs name only files, modules and headings that exist."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from site_config import __version__

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ("docs", "games", "seeds", "site_config", "static", "templates", "tests", "variants")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "seeds/README.md"]
PATH = re.compile(r"`(\.?\w[\w.-]*(?:/[\w./-]*|\.(?:py|js|css|html|md|toml|tsv|txt)))`")
# The ends of addresses, and folders among the site's data.
NOT_IN_THE_SOURCE = re.compile(r"(login|logout|password_\w+|review/1|backups|numba)/")

each_page = pytest.mark.parametrize(
    "page", sorted(PAGES), ids=lambda page: page.relative_to(ROOT).as_posix()
)


@cache
def folders():
    return [ROOT, *(folder for top in SOURCE for folder in (ROOT / top).glob("**/"))]


def exists(path):
    """One that does not start at the top is within a folder that the page has named."""
    starts = [ROOT] if path.partition("/")[0] in SOURCE else folders()
    return any((start / path.replace("SLUG", "golf")).exists() for start in starts)


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_paths_exist(page):
    paths = PATH.findall(page.read_text("utf-8"))
    assert [path for path in paths if not (NOT_IN_THE_SOURCE.fullmatch(path) or exists(path))] == []


@each_page
def test_links_lead_to_a_file_and_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_modules_that_are_run_exist(page):
    modules = re.findall(r"python3? -m (tests[\w.]+)", page.read_text("utf-8"))
    assert [module for module in modules if not find_spec(module)] == []


def test_the_changelog_starts_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"^## (.+)", changelog, re.M)[0] == __version__
