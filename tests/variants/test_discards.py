"""The search that remembers only the cards that it looked at is never wrong."""

import random

import pytest

from tests.positions import position_of
from tests.soak import rounds
from tests.variants.exhaustive import exhaustive_verdict
from tests.variants.miniatures import assert_both_verdicts_came_up
from variants import VARIANTS
from variants.cards import ACE
from variants.dealing import face_down, face_up
from variants.solver import solve
from variants.solver.discards.strategy import new_search
from variants.solver.general import strategy as general
from variants.solver.general.outcomes import EXHAUSTED, WON
from variants.solver.solving import DISCARDS, search_for

GAME = VARIANTS["aces-up"]


def miniature(chance, others, in_stock):
    """The Aces and some other cards, with the rest discarded."""
    dealt = GAME.deal(chance.randrange(1, 10**6))
    pack = sorted(face_up(sum(dealt.values(), ())), key=lambda card: card.rank != ACE)
    cards = chance.sample(pack[: 4 + others], 4 + others)
    piles = dict.fromkeys(GAME.columns, ())
    for card in cards[in_stock:]:
        piles[chance.choice(GAME.columns)] += (card,)
    stock = face_down(tuple(cards[:in_stock]))
    return dealt.with_piles(piles | {"s": stock, "f1": tuple(pack[4 + others :])})


def assert_gives(expected, position):
    """Also without the rash search, whose wins would hide a loss wrongly proved."""
    outcome = new_search(GAME, position, is_rash=False).advance(10**7)
    assert outcome == (WON if expected == "winnable" else EXHAUSTED), position
    assert solve(GAME, position).verdict == expected
    return expected


@pytest.mark.soak
def test_miniature_packs_against_exhaustive_search():
    assert search_for(GAME) == DISCARDS
    chance = random.Random(1)
    positions = [miniature(chance, 5, 8) for _ in range(rounds(50, 500))]
    assert_both_verdicts_came_up([assert_gives(exhaustive_verdict(GAME, p), p) for p in positions])


@pytest.mark.soak
def test_larger_packs_against_the_general_search():
    chance, verdicts = random.Random(2), []
    for _ in range(rounds(40, 1500)):
        position = miniature(chance, 20, chance.randrange(12, 23))
        verdict = general.decide(GAME, position, seconds=None, states=50_000).verdict
        if verdict != "unknown":
            verdicts.append(assert_gives(verdict, position))
    assert_both_verdicts_came_up(verdicts)


def test_a_card_that_could_go_is_kept_when_only_it_can_discard_a_later_one():
    piles = {"t1": "AH", "t2": "AS KH", "t3": "AC", "t4": "AD", "s": "4c 2c 3c 2h"}
    kept = " ".join(piles.values()).upper()
    gone = " ".join(r + s for r in "A23456789TJQK" for s in "CDHS" if r + s not in kept)
    position = position_of(GAME.slug, **piles, f1=gone)
    assert new_search(GAME, position, is_rash=True).advance(1000) == EXHAUSTED
    assert_gives("winnable", position)


def test_whole_deals_are_proved_lost_and_running_out_is_unknown():
    lost = GAME.deal(10_001)
    assert solve(GAME, lost).verdict == "unwinnable"
    assert solve(GAME, lost, states=10).verdict == "unknown"
    assert solve(GAME, lost, seconds=0).verdict == "unknown"
