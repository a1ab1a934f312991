"""Addresses that lead to a table."""

import re

import pytest

from games.models import Game
from tests.representatives import for_each_mechanic
from variants import VARIANTS, seeds

pytestmark = pytest.mark.one_database


def destination(visitor, url, **query):
    return visitor.client.get(url, query)["Location"]


@pytest.mark.parametrize("slug", for_each_mechanic([*filter(seeds.winnable_deals, VARIANTS)]))
def test_a_new_deal_comes_from_the_seeds(guest, slug):
    number = int(destination(guest, f"/play/{slug}/").split("/")[3])
    assert seeds.winnable_deals(slug)[number].grade


def test_a_deal_outside_the_seeds_says_that_it_is_not_checked(guest):
    assert "Not checked" in guest.open("/play/beleaguered-castle/1/").text
    assert "Not checked" not in guest.open("/play/beleaguered-castle/37/").text


@pytest.mark.parametrize("grade", seeds.Grade)
def test_a_chosen_difficulty_is_kept_and_shown(guest, grade):
    chosen = guest.client.post("/play/freecell/new/", {"kind": grade})["Location"]
    assert f"Winnable, {grade}" in guest.open(chosen).text
    assert f"Winnable, {grade}" in guest.open("/play/tripeaks/").text


def test_a_deal_that_the_fair_player_lost_says_that_it_needs_luck(guest):
    deal = next(seed.deal for seed in seeds.winnable_deals("golf").values() if not seed.grade)
    assert "Winnable with luck" in guest.open(f"/play/golf/{deal}/").text


def test_a_grade_that_a_game_cannot_fill_is_not_offered(guest):
    assert seeds.grades_offered("accordion") == ("hard",)
    chosen = guest.client.post("/play/accordion/new/", {"kind": "easy"})["Location"]
    page = guest.open(chosen).text
    assert re.findall(r'name="kind" value="(\w+)"', page) == ["winnable", "hard", "any"]
    assert "Winnable, hard" in page
    assert "graded easy, so your new deals are graded hard" in page
    assert re.findall(r'value="(\w+)" aria-current="true"', page) == ["hard"]
    assert "Too few deals" not in guest.open("/play/freecell/").text


def test_a_player_who_prefers_easy_deals_gets_the_easiest_on_offer(guest, monkeypatch):
    deals = seeds.winnable_deals("elevator")
    assert seeds.grades_offered("elevator") == ("medium", "hard")
    monkeypatch.setattr("random.choice", lambda pool: min(pool, key=lambda n: deals[n].grade))
    chosen = guest.client.post("/play/elevator/new/", {"kind": "easy"})["Location"]
    assert "Winnable, medium" in guest.open(chosen).text


def test_any_deal_is_drawn_from_every_number(guest, monkeypatch):
    monkeypatch.setattr("random.randint", lambda first, last: last)
    chosen = guest.client.post("/play/freecell/new/", {"kind": "any"})["Location"]
    assert chosen == "/play/freecell/2147483647/"


def test_a_new_deal_avoids_those_that_the_player_has_had(guest, monkeypatch):
    monkeypatch.setattr("random.choice", min)
    guest.start("freecell", 1)
    fields = {"game": guest.game_id, "deal": 2}
    assert guest.client.post("/play/freecell/new/", fields)["Location"] == "/play/freecell/3/"


def test_switching_variant_leaves_each_game_waiting(guest):
    dozen = guest.start("bakers-dozen").url
    castle = guest.start("beleaguered-castle", 37).url
    assert destination(guest, "/play/bakers-dozen/") == dozen
    assert destination(guest, "/play/beleaguered-castle/") == castle
    assert len(guest.client.get("/").context["waiting"]) == 2


def test_a_variant_resumes_its_most_recently_played_game(guest):
    first = guest.start(deal=1).url
    guest.start(deal=2)
    guest.open(first).click("5S")
    assert destination(guest, "/play/bakers-dozen/") == first


def test_a_deal_is_resumed_only_while_unfinished(guest):
    url = guest.start().url
    assert destination(guest, "/play/bakers-dozen/1/") == url
    Game.objects.update(status="won")
    assert guest.client.get("/play/bakers-dozen/1/").status_code == 200


def test_new_deal_leaves_the_game_off_the_home_page_but_in_the_list(guest):
    url = guest.start().click("5S").click("6S").url
    response = guest.client.post("/play/bakers-dozen/new/", {"game": guest.game_id, "deal": 1})
    assert response["Location"] != "/play/bakers-dozen/1/"
    assert not guest.client.get("/").context["waiting"]
    assert guest.listed_games() == [guest.game.pk]
    guest.open(url).send("undo")
    assert guest.client.get("/").context["waiting"]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (" 11,982 ", 11982),
        ("#617", 617),
        ("# 617", 617),
        ("11 982", 11982),
        ("11\u202f982", 11982),
        ("11.982", 11982),
        ("1,00,000", 100000),
        ("Deal 617.", 617),
        ("No. 0617", 617),
        ("\uff16\uff11\uff17", 617),
        ("2,147,483,647", 2**31 - 1),
    ],
)
def test_a_typed_deal_number_works(guest, typed, number):
    assert destination(guest, "/play/bakers-dozen/", deal=typed) == f"/play/bakers-dozen/{number}/"


@pytest.mark.parametrize("typed", ["", "six", "6.17", "1,2", "1e3", "<b>", "\x00"])
def test_what_is_no_number_is_asked_for_again(guest, typed):
    response = guest.client.get("/play/bakers-dozen/", {"deal": typed})
    assert response.status_code == 400
    assert "Type a deal number" in response.text
    assert 'value="<b>"' not in response.text


@pytest.mark.parametrize("number", ["0", "-5", "2147483648", "9" * 5000], ids=lambda n: n[:12])
def test_a_deal_out_of_range_is_a_helpful_404(guest, number):
    for url in (f"/play/bakers-dozen/{number}/", f"/play/bakers-dozen/?deal={number}"):
        response = guest.client.get(url)
        assert response.status_code == 404
        assert "from 1 to 2,147,483,647" in response.text


@pytest.mark.parametrize(
    "url", ["/play/bakersdozen/", "/play/Bakers Dozen/1/", "/rules/bakers-dzen/"]
)
def test_an_unknown_variant_is_a_404_that_suggests_the_nearest(guest, url):
    response = guest.client.get(url)
    assert response.status_code == 404
    assert 'Did you mean <a href="/play/bakers-dozen/">' in response.text
