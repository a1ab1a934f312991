"""Requests that were sent as a guest's, and arrive just after the guest has signed up."""

from copy import deepcopy

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Player, RecentLogin
from tests.games.challenges.racing import challenge_by
from tests.games.puzzles.solving import PUZZLE, drag, url_of
from tests.visitor import Visitor


@pytest.fixture
def late(guest):
    guest.start("golf", 1)
    tab = Visitor(Client())
    tab.client.cookies = deepcopy(guest.client.cookies)
    guest.sign_up()
    return tab


def test_all_that_they_store_reaches_the_account(guest, stranger, late):
    late.open("/play/golf/2/").send("click s")
    late.open(url_of(PUZZLE))
    late.client.post(
        url_of(PUZZLE), late.batch(drag(PUZZLE, PUZZLE.answer)), headers={"HX-Request": "true"}
    )
    late.client.post(challenge_by(stranger.start("golf", 3)), {"name": "Late"})
    late.client.post("/favourites/golf/", {"on": "1"})
    elsewhere = Visitor(Client())
    elsewhere.log_in()
    record = elsewhere.client.get("/accounts/export/").json()
    assert [(game["deal"], game["cursor"]) for game in record["games"]] == [(1, 0), (2, 1), (3, 0)]
    assert [puzzle["was_solved"] for puzzle in record["puzzles"]] == [True]
    assert [entry["name"] for entry in record["entries"]] == ["Late"]
    assert (record["settings"]["favourites"], Player.objects.count()) == (["golf"], 2)


def test_the_old_cookie_reads_and_erases_nothing(guest, late):
    assert late.client.get("/accounts/export/").json()["games"] == []
    assert late.client.get(guest.url).status_code == 404
    late.client.post("/accounts/delete/")
    assert len(guest.listed_games()) == 1


@pytest.mark.parametrize("is_logged_out", [True, False])
def test_later_it_is_a_guests_again(guest, late, is_logged_out):
    if is_logged_out:
        guest.client.post("/accounts/logout/")
    else:
        RecentLogin.objects.update(at=timezone.now() - RecentLogin.LASTS)
    assert late.start("golf", 2).game.player.user is None
