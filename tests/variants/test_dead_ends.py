"""A dead game is announced, and a live one never is."""

import csv
import random
from pathlib import Path

import pytest

from tests.positions import WINS, after, position_of
from tests.representatives import for_each_mechanic
from tests.soak import rounds
from variants import VARIANTS
from variants.assists.dead_ends import is_dead_end, why_dead

with (Path(__file__).parent.parent / "data" / "dead_ends.tsv").open() as _file:
    DEAD_ENDS = list(csv.DictReader(_file, delimiter="\t"))


@pytest.mark.parametrize("case", DEAD_ENDS, ids=lambda case: case["deal"])
def test_a_game_with_only_idle_moves_is_dead_and_says_why(case):
    variant = VARIANTS[case["variant"]]
    position = after(variant.slug, int(case["deal"]), case["line"].split())
    assert variant.card_moves(position)
    assert is_dead_end(variant, position)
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
        assert not is_dead_end(variant, position := variant.play(position, move))


@pytest.mark.soak
@pytest.mark.parametrize("slug", for_each_mechanic())
def test_no_way_of_playing_on_from_a_dead_end_gains_a_card(slug):
    variant, chance = VARIANTS[slug], random.Random(slug)
    for deal in range(1, rounds(4, 200)):
        position, fewest = variant.deal(deal), 0
        for _ in range(200):
            if not fewest and is_dead_end(variant, position):
                fewest = variant.cards_left(position)
            if not (moves := variant.legal_moves(position)):
                assert fewest or variant.is_won(position)
                break
            position = variant.play(position, chance.choice(moves))
            assert variant.cards_left(position) >= fewest
