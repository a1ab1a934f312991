"""Views, templates, scripts and searches serve any game, so their code names none."""

import ast
import re

import pytest
from django.conf import settings

from variants import VARIANTS

PLACES = ("games", "site_config", "static", "templates", "variants/solver")
COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}|<!--.*?-->|(?:^|\s)// [^\n]*", re.S)


def ways_to_name(variant):
    """A slug of one word counts only as a whole string, value or part of an address."""
    slug = re.escape(variant.slug)
    yield rf"{slug}\b" if "-" in variant.slug else rf"""(?<=["'`/=]){slug}(?=["'`/\]>]|\.html)"""
    yield rf"{re.escape(variant.about.name)}\b"
    yield rf"{type(variant).__name__}\b"


WAYS = "|".join(way for variant in VARIANTS.values() for way in ways_to_name(variant))
NAME = re.compile(rf"\b(?=\w)(?:{WAYS})")


def names_in(text, suffix):
    if suffix != ".py":
        return NAME.findall(COMMENT.sub("", text))
    tree, layout_terms = ast.parse(text), set()
    for node in ast.walk(tree):  # which comes to the imports first
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""  # a docstring
        elif isinstance(node, ast.ImportFrom) and node.module == "variants.layouts":
            layout_terms |= {alias.asname or alias.name for alias in node.names}
            node.names = []
        elif isinstance(node, ast.Name) and node.id in layout_terms:
            node.id = "_"
    return NAME.findall(ast.unparse(tree))


def test_only_the_rules_pages_name_a_game():
    root = settings.BASE_DIR
    files = [
        path
        for place in PLACES
        for path in [root / place, *(root / place).rglob("*.*")]
        if path.suffix in (".py", ".html", ".css", ".js", ".svg", ".txt")
        and path.parent != root / "templates/rules"
    ]
    assert len(files) > 50
    assert {p: names for p in files if (names := names_in(p.read_text(), p.suffix))} == {}


@pytest.mark.parametrize(
    ("text", "suffix", "is_named"),
    [
        ('is_wide = rules.slug == "gaps"', ".py", True),
        ("from variants.layouts import Fan\nspot.fan is Fan.LEFT", ".py", False),
        ('from variants.layouts import Fan\nabout.name == "Fan"', ".py", True),
        ("from variants.families.fans import Fan", ".py", True),
        ("isinstance(rules, LaBelleLucie)", ".py", True),
        ('<a href="/play/fortress/">', ".html", True),
        ("<h2>Baker's Dozen</h2>", ".html", True),
        ("[data-variant=gaps] {}", ".css", True),
        (".spider-1-suit {}", ".css", True),
        ('"""As in Golf."""\ngaps = "Close the gaps"  # Gaps', ".py", False),
        ("/* Gaps between piles */ a { --gaps: 1 }", ".css", False),
    ],
)
def test_a_name_is_told_from_an_ordinary_word(text, suffix, is_named):
    assert bool(names_in(text, suffix)) == is_named
