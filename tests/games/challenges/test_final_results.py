"""A finished result never changes, and nobody's deletion takes anything from the others."""

import json

import pytest
from django.test import Client

from games.challenges.models import Challenge, Entry
from games.models import Game
from tests.games.challenges.racing import DEAL, LINE, SLUG, challenge_by, join, results, win


def standings(link, visitor):
    return [(r.number, r.state, r.percent_done, r.seconds, r.moves) for r in results(link, visitor)]


def erase(visitor):
    visitor.client.post("/accounts/delete/")


@pytest.mark.parametrize("how", ["give up", "new deal"])
def test_giving_up_is_final(guest, link, how):
    ada = join(link).play(*LINE[:9])
    url = f"{link}give-up/" if how == "give up" else f"/play/{SLUG}/new/"
    ada.client.post(url, {"game": ada.game_id})
    before = standings(link, guest)
    assert before[1][1] == "gave-up"
    assert ada.play(*LINE[9:]).game.won_at
    assert standings(link, guest) == before


def test_before_the_first_move_only_the_button_gives_up(guest, link):
    ada, grace = join(link), join(link)
    ada.client.post(f"/play/{SLUG}/new/", {"game": ada.game_id})
    grace.client.post(f"{link}give-up/")
    win(ada, seconds=200)
    win(grace)
    assert [result.state for result in results(link, guest)] == ["won", "won", "gave-up"]


def test_a_dead_end_is_not_final_and_opens_no_other_game(guest, link):
    ada = join(link).play(LINE[0])
    Game.objects.filter(pk=ada.game_id).update(status="stuck")
    assert results(link, ada)[1].state == "stuck"
    assert not ada.game.entries.get().is_finished
    assert ada.client.get(f"{link}entries/{guest.game.entries.get().pk}/1/")["Location"] == link


def test_a_restart_is_marked_and_ranks_behind_a_first_try_unless_it_is_taken_back(guest, link):
    win(join(link, "Again").play(LINE[0]).send("restart"), seconds=10)
    win(join(link, "Slipped").play(LINE[0]).send("restart", "undo", "undo"), seconds=200)
    found = [(result.name, result.was_restarted) for result in results(link, guest)]
    assert found == [("", False), ("Slipped", False), ("Again", True)]
    assert guest.client.get(link).text.count("<span>Restarted</span>") == 1


def test_a_win_stands_through_undo_restart_and_deletion(guest, link):
    ada = win(join(link), seconds=200)
    before, url = results(link, ada), guest.url
    guest.send("undo", "undo").send("restart").client.post(f"{url}delete/")
    before[0].has_game = False
    assert results(link, ada) == before
    assert ada.client.get(link).text.count(">Watch<") == 1


def test_a_deleted_account_leaves_the_challenge_its_rematch_and_its_places(guest, link):
    guest.client.post(link, {"name": "Maker", "stay": ""})
    ada = win(join(link, "Ada"), seconds=200)
    rematch = guest.client.post(f"{link}rematch/")["Location"]
    before = standings(link, ada)
    erase(guest)
    assert standings(link, ada) == before
    assert not Entry.objects.filter(name="Maker").exists()
    assert rematch in ada.client.get(link).text
    assert join(rematch, visitor=ada).game.deal != DEAL


def test_a_visitor_with_no_player_does_not_inherit_what_a_deleted_one_left(guest, stranger, link):
    join(link)
    erase(guest)
    page = stranger.client.get(link).context
    assert (page["entry"], page["is_maker"]) == (None, False)
    assert link not in stranger.client.get("/challenges/").text
    assert stranger.client.get(f"{link}race/1/").status_code == 286
    for action in ("close", "give-up", "rematch"):
        assert stranger.client.post(f"{link}{action}/").status_code == 404
    exported = json.loads(stranger.client.get("/accounts/export/").text)
    assert exported["entries"] == exported["challenges"] == exported["daily_wins"] == []


def test_a_challenge_goes_with_its_last_player_and_its_page_stops_polling(guest, stranger):
    link = challenge_by(guest.start(SLUG, DEAL))
    join(link, visitor=stranger)
    erase(guest)
    erase(stranger)
    assert (Challenge.objects.count(), Entry.objects.count()) == (0, 0)
    assert Client().get(link).status_code == 404
    polled = Client().get(f"{link}results/")
    assert (polled.status_code, "hx-get" in polled.text) == (286, False)
    assert "has been deleted" in polled.text
