"""A dead game is announced, and a live one never is."""

import csv
import random
from pathlib import Path

import pytest

from tests.positions import WINS, after, position_of, up_to
from tests.representatives import for_each_mechanic
from tests.soak import rounds
from tests.standstills import careless_game, is_dead
from tests.variants.random_games import BASES, random_game
from variants import VARIANTS
from variants.assists.dead_ends import is_dead_end, why_dead
from variants.rules.unseen import knows_stock, rearranged

with (Path(__file__).parent.parent / "data" / "dead_ends.tsv").open() as _file:
    DEAD_ENDS = list(csv.DictReader(_file, delimiter="\t"))


@pytest.mark.parametrize("case", DEAD_ENDS, ids=lambda case: f"{case['variant']} {case['deal']}")
def test_a_game_with_only_idle_moves_is_dead_and_says_why(case):
    variant = VARIANTS[case["variant"]]
    position = after(variant.slug, int(case["deal"]), case["line"].split())
    seen = knows_stock(variant, variant.deal(int(case["deal"])), case["line"].split())
    assert variant.legal_moves(position)
    assert is_dead_end(variant, position, knows_stock=seen)
    assert case["reason"] in str(why_dead(variant, position))


def test_a_run_that_can_be_split_to_allow_the_deal_is_not_dead():
    columns = {f"t{n}": "KS" for n in range(2, 10)} | {"t1": "KS QS"}
    position = position_of("spider-1-suit", s="as " * 10, **columns)
    assert not is_dead_end(VARIANTS["spider-1-suit"], position)


@pytest.mark.parametrize("slug", WINS)
def test_no_position_on_a_win_is_dead(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    position = variant.deal(deal)
    for move in line:
        position = variant.play(position, move)
        assert not is_dead_end(variant, position, knows_stock=True)


def test_an_unseen_stock_is_never_judged():
    variant = VARIANTS["klondike-vegas-draw-3"]
    position = position_of(variant.slug, t1="ac 9S", s="2h 3h 4h")
    assert not is_dead_end(variant, position)
    assert is_dead_end(variant, position, knows_stock=True)
    assert str(why_dead(variant, position)) == "The moves that are left lead nowhere."


@pytest.mark.parametrize(("redeals", "is_over"), [(1, False), (2, True)])
def test_a_card_in_the_waste_counts_only_while_a_pass_is_left(redeals, is_over):
    position = position_of("klondike-vegas-draw-3", redeals, t1="ac 9S", w="2C 3C 8H 4C", s="2h")
    assert is_dead_end(VARIANTS["klondike-vegas-draw-3"], position, knows_stock=True) == is_over


def test_a_card_that_can_come_back_to_turn_another_up_keeps_a_game_alive():
    position = position_of("klondike-vegas", t1="kc 2S", t2="4S", f3=up_to("3H"))
    assert not is_dead_end(VARIANTS["klondike-vegas"], position)


def assert_no_false_alarm(variant, deal):
    """Nor does the notice depend on how the unseen cards lie."""
    start = variant.deal(deal)
    for moment in careless_game(variant, deal, longest=300):
        seen = knows_stock(variant, start, moment.line)
        if is_dead_end(variant, moment.position, knows_stock=seen):
            cannot_deal = "cannot be dealt" in str(why_dead(variant, moment.position))
            assert cannot_deal or is_dead(variant, moment, 300) is not False, moment.line
            other = rearranged(moment.position, random.Random(deal), knows_stock=seen)
            assert is_dead_end(variant, other, knows_stock=seen)
            return


@pytest.mark.parametrize("slug", for_each_mechanic())
def test_a_plain_search_finds_no_progress_when_the_notice_first_appears(slug):
    for deal in range(1, rounds(3, 200)):
        assert_no_false_alarm(VARIANTS[slug], deal)


@pytest.mark.soak
@pytest.mark.parametrize("base", BASES, ids=lambda base: base.__name__)
def test_nor_does_it_in_games_made_from_random_declarations(base):
    for seed in range(1, rounds(15, 500)):
        assert_no_false_alarm(random_game(base, random.Random(seed)), seed)


@pytest.mark.parametrize("slug", ["yukon", "klondike-vegas", "klondike-vegas-draw-3"])
def test_every_small_dead_game_is_noticed(slug):
    variant, dead = VARIANTS[slug], 0
    for deal in range(1, 9):
        *_, last = careless_game(variant, deal)
        if is_dead(variant, last, 300):
            dead += 1
            seen = knows_stock(variant, variant.deal(deal), last.line)
            assert is_dead_end(variant, last.position, knows_stock=seen), deal
    assert dead >= 4
