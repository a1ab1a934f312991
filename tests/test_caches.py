"""No cache can grow for ever, however many variants there come to be."""

import ast
import gc
import weakref
from copy import copy

import pytest

from games.catalogue import siblings
from tests.server import ROOT
from variants import VARIANTS
from variants.caching import MOST_VARIANTS
from variants.rules.safe_cards import may_be_needed
from variants.solver.generator.tables import decode
from variants.solver.solving import search_for
from variants.words.pile_names import pile_name


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def is_unbounded(node):
    if not isinstance(node, ast.Call) or name_of(node.func) == "cache":
        return name_of(getattr(node, "func", node)) == "cache"
    sizes = [*node.args[:1], *(k.value for k in node.keywords if k.arg == "maxsize")]
    is_a_cache = name_of(node.func) in ("lru_cache", "cache_by_language")
    return is_a_cache and any(ast.unparse(size) == "None" for size in sizes)


def unbounded_caches(source):
    """The lines that have one. A function with no arguments has only one result to keep."""
    nodes = list(ast.walk(ast.parse(source)))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    harmless = {d for f in functions if not ast.unparse(f.args) for d in f.decorator_list}
    suspects = {d for f in functions for d in f.decorator_list}
    suspects |= {node for node in nodes if isinstance(node, ast.Call)}
    return [node.lineno for node in suspects - harmless if is_unbounded(node)]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("@cache\ndef f(slug): ...", [1]),
        ("@functools.cache\ndef f(*slugs): ...", [1]),
        ("@lru_cache(maxsize=None)\ndef f(slug): ...", [1]),
        ("f = lru_cache(None)(g)", [1]),
        ("f = cache(g)", [1]),
        ("@cache\ndef f(): ...", []),
        ("@lru_cache(8)\ndef f(slug): ...", []),
    ],
)
def test_an_unbounded_cache_is_recognised(source, lines):
    assert unbounded_caches(source) == lines


def test_every_cache_with_arguments_is_bounded():
    paths = [p for top in ("games", "variants", "site_config") for p in (ROOT / top).rglob("*.py")]
    assert [f"{p}:{line}" for p in paths for line in unbounded_caches(p.read_text("utf-8"))] == []


def test_a_thousand_variants_do_not_stay_in_memory():
    kept, model = weakref.WeakSet(), VARIANTS["freecell"]
    position = model.deal(1)
    for number in range(1000):
        variant = type(model)()
        variant.slug, variant.description = f"made-up-{number}", copy(model.description)
        kept |= {variant, variant.description}
        variant.legal_moves(position)
        may_be_needed(variant.description, position, position["t1"][-1])
        pile_name(variant, "t1")
        siblings(variant)
        search_for(variant)
        decode(variant, [(0, 1, 1, 255, 0, 0)])
    gc.collect()
    assert len(kept) <= 2 * MOST_VARIANTS
