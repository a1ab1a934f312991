import re
from html import unescape

import pytest
from django.test import Client

from games.models import Game
from tests.positions import WINS


@pytest.mark.parametrize("revision", [0, 1])
def test_a_stranger_cannot_claim_a_game_by_its_key(guest, stranger, revision):
    key = guest.start().game_id
    batch = stranger.open("/play/bakers-dozen/1/").batch("click t1", game=key, revision=revision)
    assert stranger.post(batch).status_code == 404
    stranger.client.post("/play/bakers-dozen/new/", {"game": key})
    assert (guest.game.revision, guest.game.is_set_aside) == (1, False)


@pytest.mark.parametrize("suffix", ["", "delete/"])
def test_the_owner_needs_a_csrf_token(guest, suffix):
    guest.start()
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = guest.client.cookies
    assert strict.post(guest.url + suffix, guest.batch("click t1")).status_code == 403


def test_the_list_is_paged_newest_first_with_a_picture_of_each(guest):
    keys = [guest.start(deal=deal).game.pk for deal in range(1, 15)]
    assert guest.listed_games() == keys[:1:-1]
    last_page = guest.client.get("/games/?page=2").text
    assert last_page.count('class="picture"') == last_page.count("<progress") == 2


def test_progress_counts_the_cards_sent_home(guest):
    guest.start().click("AD").send("click f1").click("2D").send("click f1")
    assert guest.game.percent_done == 3


def test_deleting_asks_first_and_a_late_click_does_not_bring_the_game_back(guest):
    url = guest.start().url + "delete/"
    assert "Delete this game?" in guest.client.get(url).text
    assert Game.objects.exists()
    guest.client.post(url)
    assert guest.post(guest.batch("click t1")).status_code == 404
    assert guest.post(guest.batch("click t1"), "/play/bakers-dozen/1/").status_code == 404
    assert not Game.objects.exists()


def test_deleting_or_keeping_a_game_leads_back_to_the_same_filter_and_page(guest):
    for deal in range(1, 14):
        guest.start("golf", deal)
    place = "/games/?variant=golf&result=unfinished&page=2"
    link = unescape(re.search(r'href="([^"]*/delete/[^"]*)"', guest.client.get(place).text)[1])
    assert f'href="{place}">Keep it' in unescape(guest.client.get(link).text)
    response = guest.client.post(link, follow=True)
    assert response.redirect_chain == [(place, 302)]
    assert len(response.context["page"]) == 12  # the second page has gone with its one game


def test_a_win_undone_to_its_start_can_still_be_replayed_from_the_list(guest):
    deal, line = WINS["golf"]
    guest.start("golf", deal).play(*line).send(*["undo"] * len(line))
    assert guest.game.cursor == 0
    assert f"{guest.url}replay/" in guest.client.get("/games/?result=won").text
