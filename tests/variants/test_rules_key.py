"""A variant is known by its rules, in any process, whether or not it is registered."""

import os
import pickle
import subprocess
import sys

import pytest

from tests.server import ROOT
from variants import VARIANTS
from variants.building import Build
from variants.families.open_builders import Somerset
from variants.seeds.finding_deals import seeds_from, try_deal


class Strict(Somerset):
    slug = "made-up"
    build = Build.SAME_SUIT


class Lenient(Somerset):
    slug = "made-up"
    build = Build.ANY_SUIT
    cells = 4


class OwnRule(Strict):
    def __init__(self, closed="t1"):
        self.closed = closed
        super().__init__()

    def column_objection(self, position, cards, column):
        return "No" if column == self.closed else super().column_objection(position, cards, column)


class OtherRule(OwnRule):
    def foundation_objection(self, position, cards):
        return "No"


def keys():
    return [variant.rules_key for variant in (*VARIANTS.values(), OwnRule())]


def test_the_key_is_the_same_in_another_process():
    script = f"from {__name__} import keys; print(*keys())"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert printed.decode().split() == keys()


def test_the_key_follows_the_rules_and_not_the_slug():
    class Renamed(Strict):
        slug = "renamed"

    assert Renamed().rules_key == Strict().rules_key != Lenient().rules_key


def test_registered_variants_share_a_key_only_if_their_descriptions_are_equal():
    first_with = {}
    for variant in VARIANTS.values():
        ours, theirs = variant.description, first_with.setdefault(variant.rules_key, variant)
        for field in ("size", "piles", "goal", "stock", "pairs", "pairs_must_touch", "row_length"):
            assert getattr(ours, field) == getattr(theirs.description, field)


def test_a_variant_with_rules_of_its_own_differs_from_all_others():
    variants = Strict(), OwnRule(), OwnRule("t2"), OtherRule()
    assert len({variant.rules_key for variant in variants}) == len(variants)


def test_a_worker_rebuilds_a_variant_once_with_its_arguments():
    variant = OwnRule("t2")
    sent = pickle.loads(pickle.dumps(variant))
    variant.legal_moves(variant.deal(1))
    assert pickle.loads(pickle.dumps(variant)) is sent
    assert (sent.closed, sent.rules_key) == ("t2", variant.rules_key)


@pytest.mark.usefixtures("compiled_solver")
def test_seeds_are_found_for_a_variant_that_is_not_registered():
    with seeds_from(Lenient(), first=1, workers=1, states=5000) as seeds:
        seed = next(seeds)
    assert seed == try_deal(Lenient(), seed.deal, 5000)
