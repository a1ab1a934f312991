"""Autoplay where the foundations have orders of their own."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from tests.positions import WINS, position_of, up_to
from tests.soak import rounds
from tests.variants.small_builders import small_game
from variants import VARIANTS
from variants.assists.autoplay import all_safe_moves
from variants.assists.finishing import finishing_moves
from variants.building import Builder
from variants.families.pictures import PictureGallery
from variants.families.places import PlaceGame
from variants.families.puzzles import Osmosis
from variants.rules.own_orders import has_own_orders
from variants.rules.safe_cards import safe_moves


def every_position(variant, start, most):
    """With where each move leads. None if there are too many."""
    leads, waiting = {}, [start]
    while waiting and len(leads) < most:
        if (position := waiting.pop()) not in leads:
            leads[position] = {m: variant.play(position, m) for m in variant.legal_moves(position)}
            waiting += leads[position].values()
    return None if waiting else leads


def winnable(variant, leads):
    come_from = {}
    for position, afters in leads.items():
        for after in afters.values():
            come_from.setdefault(after, []).append(position)
    found, waiting = set(), [position for position in leads if variant.is_won(position)]
    while waiting:
        if (position := waiting.pop()) not in found:
            found.add(position)
            waiting += come_from.get(position, ())
    return found


@pytest.mark.soak
@pytest.mark.parametrize("base", [Builder, PlaceGame, Osmosis, PictureGallery])
def test_no_safe_move_loses_in_any_position_of_a_small_game(base):
    chance, met = random.Random(base.__name__), Counter()
    while met["games"] < rounds(4, 60):
        variant = small_game(base, chance)
        start = variant.deal(chance.randrange(1, 10**6))
        leads = has_own_orders(variant.description) and every_position(
            variant, start, rounds(400, 1500)
        )
        if not leads or not (wins := winnable(variant, leads)):
            continue
        met["games"] += 1
        for position in wins:
            for move in safe_moves(variant, position):
                assert leads[position][move] in wins, (variant.drawn, position, move)
                met["safe moves"] += 1
    assert met["safe moves"] > met["games"]


@pytest.mark.parametrize(
    ("slug", "piles", "safe"),
    [
        ("bisley", {"f1": "AC", "t1": "5C 2C", "t2": "3C KC"}, "t1-f1 t2-f2 t2-f1"),
        # The first Two to go could be the wrong one of the two.
        ("double-freecell", {"f1": "AC", "t1": "2C", "t2": "2C 9D"}, ""),
        ("double-freecell", {"f1": f"{up_to('KC')} AC", "t1": "2C", "t2": "AD AD 9D"}, ""),
        ("double-freecell", {"f1": f"{up_to('KC')} AC", "t1": "2C", "t2": "3D 9D"}, "t1-f"),
        ("grandfathers-clock", {"f5": "2S", "t1": "3S", "t2": "2D 9C"}, ""),
        ("grandfathers-clock", {"f5": "2S", "t1": "3S", "t2": "4D 9C"}, "t1-f"),
        ("sultan", {"f1": "KC", "f2": "KC", "t1": "AC", "s": "AC"}, "t1-f"),
        ("sultan", {"f1": "KC AC", "f2": "KC", "t1": "2C", "s": "AC 2C"}, ""),
        ("braid", {"f1": "AC", "f2": "AC", "t1": "2C", "s": "2C KC KC"}, ""),  # sets the direction
        ("napoleons-tomb", {"w": "7C", "s": "7D 7H 7S"}, "w-f2"),
        ("windmill", {"f1": "AC", "t1": "2C", "s": "9D"}, ""),  # the sail would be refilled
        ("bristol", {"t1": "2D AC", "r1": "AD AH AS 2C 2H 2S"}, "t1-f"),
        ("osmosis", {"f1": "AC", "t1": "AD 5C", "w": "6C"}, "t1-f"),
        ("picture-gallery", {"t1": "AC", "r1": "AD", "r2": "5C AH", "s": "9C"}, "t1-f r2-f"),
    ],
)
def test_what_goes_home_by_itself(slug, piles, safe):
    assert " ".join(map(str, all_safe_moves(VARIANTS[slug], position_of(slug, **piles)))) == safe


def test_the_gallery_can_be_finished_once_its_stock_is_dealt():
    variant, (deal, line) = VARIANTS["picture-gallery"], WINS["picture-gallery"]
    positions = [*accumulate(line[:-1], variant.play, initial=variant.deal(deal))]
    offers = [(p, moves) for p in positions[-30::3] if (moves := finishing_moves(variant, p))]
    assert [str(move) for move in offers[0][1]] == line[-3:]
    for position, moves in offers:
        assert variant.is_won([*accumulate(moves, variant.play, initial=position)][-1])
    assert not finishing_moves(variant, positions[0])
