import html
import re

import pytest
from django.test import Client

from tests.visitor import Visitor


def language_of(visitor, url="/", asks="en"):
    page = visitor.client.get(url, headers={"Accept-Language": asks}, follow=True).text
    return re.search(r'<html lang="(\w+)"', page)[1]


def choose(visitor, language):
    return visitor.client.post("/language/", {"language": language})


@pytest.mark.parametrize(
    ("asks", "gets"), [("de-AT,de;q=0.9", "de"), ("pt,ja;q=0.5,en;q=0.2", "ja"), ("pt", "en")]
)
def test_the_browser_chooses_until_the_player_does(guest, asks, gets):
    assert language_of(guest, asks=asks) == language_of(guest, "/offline/", asks) == gets
    choose(guest, "fr")
    assert language_of(guest, asks=asks) == "fr"


@pytest.mark.parametrize(
    "url", ["/?q=a&decks=1", "/play/golf/1/", "/learn/golf/", "/accounts/login/", "/nowhere/"]
)
def test_any_page_offers_the_choice_and_is_returned_to(guest, url):
    response = guest.client.get(url)
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))
    assert "unchecked by native speakers" in response.text
    action = re.search(r'class="languages" method="post" action="(.*?)"', response.text)[1]
    assert guest.client.post(html.unescape(action), {"language": "es"})["Location"] == url
    assert language_of(guest, url) == "es"


def test_an_unknown_language_or_another_site_is_ignored(guest):
    assert guest.client.post("/language/?next=//example.org", {"language": "xx"}).url == "/"
    assert language_of(guest) == "en"


def test_the_choice_follows_the_account(guest):
    choose(guest, "de")
    guest.sign_up()
    phone = Visitor(Client())
    choose(phone, "es")
    phone.log_in()
    assert language_of(phone) == "de"
    choose(phone, "ja")
    assert language_of(guest) == "ja"
    assert guest.start().response["Content-Language"] == "ja"


@pytest.mark.parametrize(("is_member", "queries"), [(False, 2), (True, 4)])
def test_a_click_needs_no_query_for_it(guest, django_assert_num_queries, is_member, queries):
    choose(guest, "de")
    if is_member:
        guest.sign_up()
    guest.start()
    with django_assert_num_queries(queries):
        assert guest.send("click t2").response["Content-Language"] == "de"


def test_the_offline_page_is_fetched_again_in_a_new_language(guest):
    before = guest.client.get("/service-worker.js").text
    choose(guest, "de")
    assert guest.client.get("/service-worker.js").text != before
