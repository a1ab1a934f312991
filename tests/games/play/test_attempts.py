"""Restart, and playing the same cards again, destroy nothing and make no spare games."""

import pytest

from games.models import Game
from tests.games.playing import Play
from tests.positions import WINS, inputs_for

DEAL, LINE = WINS["golf"]
INPUTS = inputs_for("golf", DEAL, LINE)


@pytest.fixture
def won(guest):
    guest.start("golf", DEAL).send(*INPUTS).client.post(f"{guest.url}share/")
    return guest


def assert_the_link_shows_the_win(visitor, game):
    page = visitor.client.get(f"/replay/{game.replay_link.token}/", {"at": len(LINE)}).text
    assert f"Won in {len(LINE)} moves" in page
    assert 'data-status="won"' in page


def test_restart_on_a_won_game_begins_a_new_attempt(won, stranger):
    first = won.game
    assert "Your win is kept" in won.send("restart").notice
    assert won.send("click s").game.steps == ["deal"]
    assert (won.game.deal, won.game.won_at, won.game.elapsed.seconds) == (DEAL, None, 0)
    assert Game.objects.get(pk=first.pk).played_steps == LINE
    assert_the_link_shows_the_win(stranger, first)


def test_a_batch_that_wins_restarts_and_moves_is_taken_once_however_often_it_comes(guest):
    url = guest.start("golf", DEAL).url
    batch = guest.batch(*INPUTS, "restart", "click s")
    for _ in range(3):
        assert "data-stale" not in guest.post(batch, url).text
        assert guest.game.steps == ["deal"]
    assert sorted(game.cursor for game in Game.objects.all()) == [1, len(LINE)]


@pytest.mark.parametrize("inputs", [["click s"], ["restart", "click s"]])
def test_a_win_that_is_undone_and_played_over_can_still_be_replayed(won, stranger, inputs):
    first = won.game
    won.send(*["undo"] * len(LINE), *inputs)
    assert_the_link_shows_the_win(stranger, first)


def test_one_undo_takes_back_a_restart_and_keeps_what_could_be_redone():
    play = Play("golf").send("click s").send("click s").send("click s").send("undo")
    before = play.piles
    assert play.send("restart").send("restart").send("undo").piles == before
    assert play.send("redo").steps == ["deal"] * 3


def test_a_restart_can_be_taken_back_even_after_other_moves(guest):
    guest.start().play("t2-t4", "t1-f").send("restart")
    assert 'value="undo" aria-disabled="false"' in guest.text
    assert guest.play("t6-t4").send("undo", "undo").game.played_steps == ["t2-t4", "t1-f"]


def test_trying_a_shared_deal_again_resumes_it(won, stranger):
    link = f"/replay/{won.game.replay_link.token}/"
    mine = stranger.client.post(link)["Location"]
    assert stranger.client.post(link)["Location"] == mine
    stranger.open(mine).send("click s")
    assert stranger.client.post(link)["Location"] == mine
    assert len(stranger.listed_games()) == 1


@pytest.mark.parametrize("at", [0, 3])
def test_branching_twice_from_one_place_makes_one_game(won, at):
    made = {won.client.post(f"{won.url}branch/", {"at": at})["Location"] for _ in range(2)}
    assert (len(made), Game.objects.count()) == (1, 2)
