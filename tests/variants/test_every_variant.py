"""What holds for every registered game."""

import os
import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import WINS, after
from tests.soak import rounds
from variants import VARIANTS, IllegalMove, seeds
from variants.assists.gestures import options_by_card
from variants.dealing import LAST_DEAL
from variants.moves import DEAL, Pair, Transfer, parse_move
from variants.position import Position

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
deals = st.integers(1, LAST_DEAL)


def random_play(variant, deal, length):
    chance, position = random.Random(deal), variant.deal(deal)
    for _ in range(length):
        yield position
        if not (moves := variant.legal_moves(position)):
            return
        position = variant.play(position, chance.choice(moves))


def faces(position):
    return sorted((c.id, c.rank, c.suit) for cards in position.values() for c in cards)


@every_variant
def test_a_recorded_game_is_won_at_its_last_move(variant):
    deal, line = WINS[variant.slug]
    assert not variant.is_won(after(variant.slug, deal, line[:-1]))
    won = after(variant.slug, deal, line)
    assert variant.is_won(won)
    assert not variant.is_stuck(won)


@pytest.mark.soak
@every_variant
@settings(max_examples=rounds(3, 10))
@given(deal=deals)
def test_play_conserves_the_cards_and_survives_storage(variant, deal):
    start = variant.deal(deal)
    assert [card[0] for card in faces(start)] == list(range(variant.description.size))
    for position in random_play(variant, deal, 60):
        assert faces(position) == faces(start)
        assert Position.from_json(position.to_json()) == position


@pytest.mark.soak
@every_variant
@settings(max_examples=rounds(3, 10))
@given(deal=deals, length=st.integers(1, 60))
def test_exactly_the_listed_moves_can_be_played(variant, deal, length):
    *_, position = random_play(variant, deal, length)
    # An empty cell may be named too, which is the same move as the one that is listed.
    targets = {*variant.piles, "f", "c", "w"} - set(variant.free_cells)
    conceivable = [
        DEAL,
        *(Pair(a, b) for a in variant.piles for b in variant.piles),
        *(
            Transfer(source, target, count)
            for source, cards in position.items()
            for target in targets
            for count in range(1, len(cards) + 2)
        ),
    ]
    playable = set()
    for move in conceivable:
        try:
            variant.play(position, move)
        except IllegalMove:
            continue
        playable.add(move)
    listed = variant.legal_moves(position)
    assert sorted(map(str, listed)) == sorted(map(str, playable))
    assert [parse_move(str(move)) for move in listed] == listed


@every_variant
def test_every_card_move_has_a_gesture(variant):
    for position in random_play(variant, 617, 60):
        offered = {
            o.move for options in options_by_card(variant, position).values() for o in options
        }
        assert offered == set(variant.legal_moves(position)) - {DEAL}


@every_variant
def test_every_layout_places_every_pile_inside_it(variant):
    for layout in variant.layouts():
        for handed in (layout, layout.mirrored()):
            assert sorted(handed.spots) == sorted(variant.slots)
            assert len({spot[:2] for spot in handed.spots.values()}) == len(variant.slots)
            for spot in handed.spots.values():
                assert -0.01 <= spot.x <= layout.width - spot.fan.cells + 0.01
                assert 0 <= spot.y <= layout.height - 0.99


@every_variant
def test_a_position_is_an_immutable_value(variant):
    position = variant.deal(1)
    assert {position: "found"}[pickle.loads(pickle.dumps(variant.deal(1)))] == "found"
    with pytest.raises(TypeError):
        position["t1"] = ()


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="numbered from 1 to 2,147,483,647"):
        VARIANTS["bakers-dozen"].deal(number)


def test_a_new_deal_avoids_those_seen_until_none_is_left():
    winnable = set(seeds.winnable_deals("beleaguered-castle"))
    assert seeds.pick_deal("beleaguered-castle", seen=winnable - {37}) == 37
    assert seeds.pick_deal("beleaguered-castle", seen=winnable) in winnable


def test_the_rules_import_no_django():
    program = "import sys, variants; sys.exit('django' in sys.modules)"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    assert subprocess.run([sys.executable, "-c", program], env=environment).returncode == 0
