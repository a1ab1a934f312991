"""Each batch of clicks is stored exactly once."""

from datetime import UTC

import pytest

from games.models import Game, Player
from games.play.applying import apply_batch
from games.play.batches import Batch
from games.play.inputs import Input, Verb
from tests.positions import WINS

MOVE = ("click t2", "click t4")


def clicks(*piles):
    return [Input(Verb.CLICK, pile) for pile in piles]


def test_looking_writes_no_row_and_the_first_click_stores_the_game(guest):
    for url in ("/", "/games/", "/settings/", "/play/bakers-dozen/", "/play/bakers-dozen/1/"):
        assert guest.client.get(url, follow=True).status_code == 200
    assert not Player.objects.exists()
    guest.open("/play/bakers-dozen/1/").click("5S")
    assert guest.url == f"/games/{guest.game.pk}/"


def test_a_click_is_answered_with_a_partial(guest):
    guest.start().send(*MOVE)
    assert guest.text.lstrip().startswith('<div id="game"')
    assert guest.game.steps == ["t2-t4"]


def test_a_repeated_first_batch_is_applied_once(guest):
    batch, url = guest.open("/play/bakers-dozen/1/").batch("click t2"), guest.url
    guest.post(batch, url)
    guest.post(batch, url)
    assert (Game.objects.count(), guest.game.revision, guest.notice) == (1, 1, "")
    assert guest.game.selection is not None


def test_a_stale_batch_changes_nothing_and_says_so(guest):
    stale = guest.start().batch("undo")
    guest.send(*MOVE)
    assert guest.post(stale).status_code == 200
    assert guest.game.cursor == 1
    assert "another tab" in guest.notice


def test_of_two_requests_that_read_the_same_revision_one_applies(guest):
    first, second = guest.start().game, guest.game
    won = apply_batch(first, Batch("a", first.pk, 1, clicks("t2", "t4")), UTC)
    lost = apply_batch(second, Batch("b", first.pk, 1, clicks("t6", "t4")), UTC)
    assert (won.is_stale, lost.is_stale) == (False, True)
    assert lost.row.steps == guest.game.steps == ["t2-t4"]


@pytest.mark.parametrize(
    "changes",
    [
        {"input": ["click t2", "fly t4"]},
        {"input": ["click t14"]},
        {"input": ["click t1 52"]},
        {"input": ["move t1"]},
        {"input": ["undo now"]},
        {"input": ["click t1\x00"]},
        {"input": [""]},
        {"input": ["undo"] * 101},
        {"revision": "one"},
        {"revision": -1},
        {"batch": ""},
        {"batch": "x" * 65},
        {"game": "mine"},
        {"elapsed": 10**30},
    ],
)
def test_a_malformed_click_is_a_400_and_changes_nothing(guest, changes):
    guest.open("/play/bakers-dozen/1/")
    assert guest.post(guest.batch(*MOVE, **changes)).status_code == 400
    assert not Game.objects.exists()
    before = Game.objects.values().get(pk=guest.send("release").game_id)
    assert guest.post(guest.batch(*MOVE, **changes)).status_code == 400
    assert Game.objects.values().get() == before


def test_without_javascript_a_click_redirects_to_the_game_with_its_notice(guest):
    guest.open("/play/bakers-dozen/1/")
    guest.response = guest.client.post(guest.url, guest.batch("click t8", "click f1"), follow=True)
    assert guest.response.redirect_chain == [(f"/games/{guest.game_id}/", 302)]
    assert guest.notice == "The foundation needs the Ace of hearts first."


def test_a_win_is_stored_state(guest):
    deal, line = WINS["bakers-dozen"]
    guest.start(deal=deal)
    guest.play(*line)
    assert guest.game.won_at
    assert 'data-status="won"' in guest.open(guest.url).text
    assert "Next game" in guest.text
