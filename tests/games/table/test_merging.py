"""Inputs made on a table that another device has since changed."""

import re
from copy import copy

import pytest

from games.models import Game
from tests.positions import WINS, inputs_for

SLUG, DEAL = "bakers-dozen", 1
A, B, C = "t2-t4", "t3-t5", "t1-f"


def drags(*line):
    return inputs_for(SLUG, DEAL, line)


def post_unsent(device, *inputs, **fields):
    """As the outbox does once a batch has come too late."""
    seen = re.search(r'data-seen="(.*?)"', device.text)[1]
    reply = copy(device)
    reply.sent = device.batch(**{"seen": seen, "unsent": ",".join(inputs)} | fields)
    reply.status = reply.post(reply.sent).status_code
    return reply


@pytest.fixture
def offline(guest):
    return copy(guest.start(SLUG, DEAL))


@pytest.mark.parametrize("elsewhere", [["click t5"], ["check"], [*drags(B), "undo"], drags(A)])
def test_moves_apply_if_they_undo_no_saved_move(guest, offline, elsewhere, solver):
    guest.send(*elsewhere)
    reply = post_unsent(offline, "click t2", "click t4", "click t1", "click f2")
    assert guest.game.played_steps == [A, C]
    assert "data-stale" not in reply.text


def test_the_card_that_was_in_hand_here_is_the_one_put_down(guest):
    offline = copy(guest.start(SLUG, DEAL).send("click t2"))
    guest.send("release", "click t3")
    post_unsent(offline, "click t4")
    assert guest.game.played_steps == [A]


@pytest.mark.parametrize("mine", [["click t5"], drags(A), drags(A, B)])
def test_inputs_that_add_nothing_change_nothing(guest, offline, mine):
    revision = guest.play(A, B).game.revision
    reply = post_unsent(offline, *mine)
    assert (guest.game.played_steps, guest.game.revision) == ([A, B], revision)
    assert "another tab" in reply.notice
    assert "data-differs" not in reply.text


def test_a_plain_stale_post_changes_nothing(guest, offline):
    guest.send("click t5")
    assert "data-stale" in offline.send(*drags(A)).text
    assert guest.game.played_steps == []


@pytest.mark.parametrize(("choice", "lines"), [("mine", [[A, C]]), ("both", [[A, C], [B]])])
def test_lines_that_differ_wait_for_a_choice_which_is_carried_out_once(
    guest, offline, choice, lines
):
    revision = guest.play(B).game.revision
    assert 'data-differs="2"' in post_unsent(offline, *drags(A, C)).text
    assert (guest.game.played_steps, guest.game.revision) == ([B], revision)
    reply = post_unsent(offline, *drags(A, C), choice=choice, over=revision)
    reply.post(reply.sent)
    assert "data-stale" not in reply.text
    assert [game.played_steps for game in Game.objects.all()] == lines
    assert guest.game.played_steps == [A, C]


def test_a_choice_does_not_cover_moves_saved_since_it_was_offered(guest, offline):
    revision = guest.play(B).game.revision
    guest.play(C)
    assert "data-differs" in post_unsent(offline, *drags(A), choice="mine", over=revision).text
    assert guest.game.played_steps == [B, C]


def test_a_line_survives_the_other_device_undoing_what_it_was_built_on(guest):
    offline = copy(guest.start(SLUG, DEAL).play(A).open(guest.url))
    revision = guest.send("undo").play(B).game.revision
    post_unsent(offline, *drags(A, C)[1:], choice="mine", over=revision)
    assert guest.game.played_steps == [A, C]
    assert guest.open(guest.url).send("undo", "undo").game.current == guest.game.opening


def test_a_win_made_offline_is_a_win_with_its_score_however_many_inputs_it_took(guest):
    deal, line = WINS["golf"]
    inputs = inputs_for("golf", deal, line)
    offline = copy(guest.start("golf", deal))
    guest.send("release")
    post_unsent(offline, *["release"] * 100, *inputs)
    game, score = guest.game, guest.game.score
    game.count_score()
    assert (game.status, game.win.moves, game.score) == ("won", len(line), score)


def test_bad_fields_are_refused_and_change_nothing(guest, offline):
    other = re.search(r'data-seen="(.*?)"', copy(guest).start(SLUG, 2).text)[1]
    for inputs, fields in [(drags(A), {"seen": other}), (["jump"], {}), (["undo"] * 2001, {})]:
        assert post_unsent(offline, *inputs, **fields).status == 400
    assert guest.game.revision == 1
