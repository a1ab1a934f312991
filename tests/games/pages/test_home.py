"""The home page, the catalogue and what crawlers read."""

import html
import re
from xml.etree import ElementTree

import pytest

from variants import VARIANTS, seeds

HTMX = {"HX-Request": "true"}


def found(visitor, **choices):
    page = visitor.client.get("/catalogue/", choices, headers=HTMX).text
    return [*map(html.unescape, re.findall('class="tile-link"[^>]*>(.*?)<', page))]


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Demon", ["Canfield"]),
        (" MONTANA ", ["Gaps"]),
        ("baker\u2019s doz", ["Baker's Dozen"]),
        ("free cell", ["FreeCell", "Double FreeCell"]),
        ("vegas", ["Klondike"]),
        ("\u96c0", []),
        ("x" * 200, []),
    ],
)
def test_a_game_is_found_by_any_of_its_names(guest, words, names):
    assert found(guest, q=words) == names


def test_filters_combine_and_one_that_is_not_valid_is_passed_over(guest):
    assert found(guest, decks=2, skill="all") == ["Double FreeCell", "Mrs. Mop"]
    assert found(guest, family="redeals", length="medium", decks=7) == [
        "La Belle Lucie",
        "Gaps",
        "Cruel",
        "Trefoil",
        "Addiction",
    ]
    assert guest.client.get("/catalogue/?q=demon", follow=True).text.count('class="entry"') == 1


def test_games_are_chosen_by_the_chance_that_is_proved(guest):
    assert "FreeCell" in found(guest, chance="high")
    assert "Baker's Game" in found(guest, chance="fair")
    assert {"Golf", "Fortress"} <= set(found(guest, chance="low"))
    castle = guest.client.get("/", {"q": "beleaguered"}).text
    facts = re.findall("<li>([^<]*)</li>", castle.partition('class="facts"')[2])
    assert facts == ["No refills", "10 min", "All skill", "0.4% winnable"]  # of that form alone


def test_winnable_deals_are_not_promised_to_a_player_who_has_chosen_any_deal(guest):
    assert "those that can be won" in guest.client.get("/").text
    guest.client.post("/play/golf/new/", {"kind": "any"})
    assert "those that can be won" not in guest.client.get("/").text


def test_games_like_one_are_offered(guest):
    assert {"Baker's Game", "ForeCell"} <= set(found(guest, like="freecell"))
    assert {"Giza", "Monte Carlo"} & set(found(guest, like="pyramid")[:2])
    assert "Spider" not in (alike := found(guest, like="spider-2-suits"))
    assert "Spiderette" in alike
    assert found(guest, like="tetris") == found(guest)


def test_favourites_are_kept_and_joined_at_login(guest, stranger):
    stranger.sign_up()
    stranger.client.post("/favourites/yukon/", {"on": 1})
    for slug, on in [("golf", "1"), ("gaps", "1"), ("golf", "")]:
        guest.client.post(f"/favourites/{slug}/", {"on": on})
    guest.choose(felt="blue")
    guest.log_in()
    assert found(guest, favourites="on") == ["Yukon", "Gaps"]


def test_a_returning_player_sees_their_own_games_first(guest):
    for deal in range(1, 7):
        guest.start("spider", deal).play("deal")
    page = guest.client.get("/").text
    assert (
        page.index("Today's deal")
        < page.index("Your games")
        < page.index("Continue")
        < page.index("If you like Spider")
        < page.index("House games")
    )
    assert len(re.findall("<[a-z]", page)) < 25 * len(VARIANTS)


def test_random_deals_a_winnable_game(guest):
    slug, number = guest.client.get("/random/")["Location"].split("/")[2:4]
    assert int(number) in seeds.winnable_deals(slug)


@pytest.mark.one_database
def test_pictures_are_cached_images(guest):
    picture = guest.client.get(re.search('src="(/pictures/.*?)"', guest.client.get("/").text)[1])
    assert "max-age=31536000" in picture["Cache-Control"]
    assert len(ElementTree.fromstring(picture.content)) > 52


@pytest.mark.one_database
def test_pages_have_link_previews_and_a_sitemap(guest):
    page = guest.client.get("/rules/bakers-dozen/").text
    assert '<meta property="og:title" content="How to play Baker&#x27;s Dozen">' in page
    image = guest.client.get(re.search('og:image" content="http://testserver(.*?)"', page)[1])
    assert b"".join(image).startswith(b"\x89PNG")
    assert "/sitemap.xml" in guest.client.get("/robots.txt").text
    sitemap = guest.client.get("/sitemap.xml").text
    assert [slug for slug in VARIANTS if f"/rules/{slug}/" not in sitemap] == []


def test_only_a_newcomer_is_told_the_goal(guest):
    assert (
        guest.open("/play/pyramid/").notice
        == "Clear the table in pairs that add up to 13. Show me how"
    )
    guest.send("click s")
    assert "Show me how" not in guest.open("/play/pyramid/1/").notice
