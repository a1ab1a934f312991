"""A game waits for its player, and nothing that they have not moved in takes its place."""

import pytest

from games.models import Game, Player
from tests.positions import WINS, inputs_for
from variants import VARIANTS
from variants.boards import write_board

WILL_WAIT = "This game will wait for you"
BOARD = write_board(VARIANTS["bakers-dozen"], VARIANTS["bakers-dozen"].deal(5))


def play(visitor, slug="bakers-dozen"):
    """Where Play leads."""
    return visitor.open(f"/play/{slug}/").url


def new_deal(visitor, slug="bakers-dozen"):
    fields = {name: visitor.open(visitor.url).field(name) for name in ("game", "deal")}
    return visitor.open(visitor.client.post(f"/play/{slug}/new/", fields)["Location"])


def to_continue(visitor):
    return [game.get_absolute_url() for game in visitor.client.get("/").context["waiting"]]


@pytest.mark.parametrize("address", ["/play/klondike/", "/play/klondike/617/", "/daily/klondike/"])
def test_an_untouched_deal_is_still_there_and_nothing_is_stored(guest, address):
    shown = guest.open(address).url
    assert WILL_WAIT in guest.text
    play(guest, "spider")
    guest.client.get("/rules/klondike/")
    assert play(guest, "klondike") == shown
    assert not Player.objects.exists()


def test_a_deal_that_was_won_is_not_dealt_again(guest):
    deal, line = WINS["golf"]
    guest.open(f"/play/golf/{deal}/").send(*inputs_for("golf", deal, line))
    assert play(guest, "golf") != f"/play/golf/{deal}/"


def test_a_new_deal_comes_before_an_older_game_until_that_is_played_again(guest):
    older = guest.start().play("t2-t4").url
    fresh = new_deal(guest.start(deal=2)).url
    assert play(guest) == fresh
    assert WILL_WAIT not in guest.open(older).text
    guest.send("undo")
    assert play(guest) == older


@pytest.mark.parametrize("stray", ["look", "select", "hint", "check", "play"])
def test_a_game_with_no_move_does_not_displace_the_real_one(guest, solver, stray):
    real = guest.start().play("t2-t4").url
    if stray in ("check", "play"):
        pasted = guest.client.post("/play/bakers-dozen/position/", {"board": BOARD, stray: ""})
        guest.open(pasted["Location"])
    else:
        guest.open("/play/bakers-dozen/2/")
    assert WILL_WAIT not in guest.text
    if stray in ("select", "hint"):
        guest.send({"select": "click t1", "hint": "hint"}[stray])
    assert (play(guest), to_continue(guest)) == (real, [real])


def test_a_board_that_was_only_checked_is_stored_once_and_is_nothing_to_continue(guest, solver):
    for _ in range(2):
        guest.client.post("/play/bakers-dozen/position/", {"board": BOARD, "check": ""})
    assert (Game.objects.count(), to_continue(guest)) == (1, [])
    assert play(guest).startswith("/play/")


@pytest.mark.parametrize("moves", [[], ["t2-t4"]])
def test_new_deal_offers_the_way_back(guest, moves):
    left = (guest.start().play(*moves) if moves else guest.open("/play/bakers-dozen/1/")).url
    assert f'href="{left}">Back to deal 1,' in new_deal(guest).text


def test_a_forged_cookie_is_ignored(guest):
    guest.client.cookies["deal-golf"] = "[0, 1]"
    assert play(guest, "golf") != "/play/golf/0/"
