"""Autoplay and Finish never overrule the player."""

import random
from functools import reduce
from itertools import accumulate

import pytest

from tests.games.playing import Play
from tests.positions import WINS, after, position_of, up_to
from variants import VARIANTS
from variants.assists.finishing import finishing_moves
from variants.moves import DEAL, goes_home
from variants.rules.safe_cards import safe_move

pytestmark = pytest.mark.one_database

AUTOPLAY = {"autoplay": True}


def test_autoplay_is_off_by_default():
    assert Play("bakers-dozen").click("5S").click("6S").steps == ["t2-t4"]


def test_automatic_moves_share_the_step_and_are_undone_with_it():
    play = Play("bakers-dozen", AUTOPLAY)
    dealt = play.piles
    assert play.click("5S").click("6S").steps == ["t2-t4 t1-f t12-f"]
    assert play.send("undo").piles == dealt


def test_autoplay_leaves_an_undone_card_until_the_player_sends_it():
    play = Play("bakers-dozen", AUTOPLAY).click("5S").click("6S").send("undo")
    assert play.click("5H").click("6S").steps == ["t6-t4"]
    assert play.click("AD").send("click f2").piles["f2"] == "AD"


def test_where_suit_is_ignored_a_card_stays_while_any_suit_may_need_it():
    variant = VARIANTS["bakers-dozen"]
    homes = {"f1": up_to("4C"), "f3": up_to("4H"), "f4": up_to("4S")}
    # Both black Fours are home, which would satisfy FreeCell. The 4 of diamonds is not.
    assert not safe_move(variant, position_of(variant.slug, t1="5H", f2=up_to("2D"), **homes), ())
    assert safe_move(variant, position_of(variant.slug, t1="5H", f2=up_to("3D"), **homes), ())


def test_finish_is_offered_exactly_when_foundation_moves_alone_win():
    variant = VARIANTS["bakers-dozen"]
    deal, line = WINS[variant.slug]
    offered = 0
    for made in range(len(line)):
        position = greedy = after(variant.slug, deal, line[:made])
        while home := [m for m in variant.legal_moves(greedy) if m.target == "f"]:
            greedy = variant.play(greedy, home[0])
        assert bool(finishing_moves(variant, position)) == variant.is_won(greedy)
        offered += variant.is_won(greedy)
    assert 0 < offered < len(line)


def test_finish_wins_in_one_step_and_is_refused_before_its_time():
    homes = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("JH"), "f4": up_to("KS")}
    ready = Play("bakers-dozen", t1="KH QH", **homes).send("finish")
    assert (ready.steps, ready.game.status) == (["t1-f t1-f"], "won")
    blocked = Play("bakers-dozen", t1="QH KH", **homes).send("finish")
    assert (blocked.steps, blocked.notice) == ([], "Not every card can go home yet.")


def test_finish_turns_the_stock_for_as_long_as_it_takes():
    homes = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("9H"), "f4": up_to("KS")}
    piles = {"t1": "KH", "w": "JH", "s": "th qh"}
    assert Play("klondike", **piles, **homes).send("finish").game.status == "won"
    assert Play("klondike-vegas", **piles, **homes).send("finish").steps == []  # one pass
    assert Play("klondike", t1="kh QH", s="th jh", **homes).send("finish").steps == []


@pytest.mark.parametrize(
    "slug", ["klondike", "klondike-draw-3", "klondike-vegas-draw-3", "josephine"]
)
def test_whenever_finish_is_offered_it_wins_and_it_comes_before_the_stock_is_empty(slug):
    variant, (deal, line), with_stock = VARIANTS[slug], WINS[slug], 0
    for position in accumulate(line, variant.play, initial=variant.deal(deal)):
        if moves := finishing_moves(variant, position):
            assert variant.is_won(reduce(variant.play, moves, position))
            with_stock += bool(position["s"] or position["w"])
    assert with_stock


def can_be_finished(variant, start):
    seen, waiting = {start}, [start]
    while waiting:
        if variant.is_won(position := waiting.pop()):
            return True
        moves = (move for move in variant.legal_moves(position) if move == DEAL or goes_home(move))
        reached = {variant.play(position, move) for move in moves} - seen
        seen |= reached
        waiting += reached
    return False


@pytest.mark.parametrize(
    "slug", ["forty-thieves", "klondike-vegas", "klondike-vegas-draw-3", "klondike-draw-3"]
)
def test_the_search_for_finish_prunes_no_way_to_win(slug, monkeypatch):
    monkeypatch.setattr("variants.assists.finishing.MOST_DEAD_ENDS", 10**6)
    variant, chance, answers = VARIANTS[slug], random.Random(1), set()
    homes = dict(zip(variant.foundations, variant.foundation_suits, strict=True))
    for _ in range(60):
        tops = {
            home: chance.choice("9TJQ" if suit in "CD" else "K") for home, suit in homes.items()
        }
        left = [r + homes[home] for home, top in tops.items() for r in "9TJQK".partition(top)[2]]
        piles = dict.fromkeys(("t1", "t2", "w", "s"), "")
        for card in chance.sample(left, len(left)):
            piles[chance.choice(["t1", "t2", "w", "s", "s"])] += f" {card}"
        piles["s"] = piles["s"].lower()
        piles |= {home: up_to(top + homes[home]) for home, top in tops.items()}
        position = position_of(slug, **piles)
        answers.add(is_offered := bool(finishing_moves(variant, position)))
        assert is_offered == can_be_finished(variant, position), position
    assert answers == {True, False}
