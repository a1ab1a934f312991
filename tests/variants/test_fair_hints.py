import random

import pytest

from tests.positions import position_of
from variants import VARIANTS
from variants.autoplay import forced_move
from variants.fair_hints import fair_hint
from variants.solver import is_open

NOT_OPEN = [slug for slug, rules in VARIANTS.items() if not is_open(rules)]


def follow_hints(rules, position):
    """Each position that following them reaches, with its hint."""
    while not rules.is_won(position) and (move := fair_hint(rules, position)):
        yield position, move
        position = rules.play(position, move)
        while forced := forced_move(rules, position):
            position = rules.play(position, forced)


def with_hidden_cards_shuffled(position, chance):
    hidden = [card for cards in position.values() for card in cards if not card.face_up]
    chance.shuffle(hidden)
    return position.with_piles(
        {p: tuple(c if c.face_up else hidden.pop() for c in cards) for p, cards in position.items()}
    )


@pytest.mark.parametrize("slug", VARIANTS)
def test_hints_are_legal_never_loop_and_cannot_see_hidden_cards(slug):
    rules, chance = VARIANTS[slug], random.Random(slug)
    for deal in (1, 2) if slug in NOT_OPEN else (1,):
        seen = set()
        for position, move in follow_hints(rules, rules.deal(deal)):
            assert position not in seen
            seen.add(position)
            if len(seen) % 5 == 0:
                assert fair_hint(rules, with_hidden_cards_shuffled(position, chance)) == move


@pytest.mark.parametrize(
    ("slug", "piles", "hint"),
    [
        ("klondike", {"t1": "8S", "t2": "2c 3c 7H", "w": "7D"}, "t2-t1"),  # turns up a card
        ("klondike", {"t1": "2c 8S 7H", "t2": "3c 8C", "s": "9c"}, "deal"),  # not a mere shuffle
        ("klondike", {"t1": "2c 8S", "w": "7H 4C"}, "deal"),  # the next pass has the 7
        ("klondike", {"t1": "2c 8S", "w": "7C 4C"}, None),  # it has nothing
        ("spider", {"t1": "2c 7H", "t2": "8S", "t3": "8H"}, "t1-t3"),  # in suit
        ("golf", {"t1": "KC 6H", "t2": "9C 8H", "w": "7S"}, "t2-w"),  # the longer run
    ],
)
def test_hints_prefer_useful_moves(slug, piles, hint):
    move = fair_hint(VARIANTS[slug], position_of(slug, **piles))
    assert (move and str(move)) == hint


def test_hints_look_far_enough_ahead_to_win_yukon_often():
    rules = VARIANTS["yukon"]
    endings = [list(follow_hints(rules, rules.deal(deal)))[-1] for deal in range(1, 13)]
    assert sum(rules.is_won(rules.play(position, move)) for position, move in endings) >= 4
