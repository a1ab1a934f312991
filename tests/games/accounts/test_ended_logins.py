"""A page drawn for a member, used after that login has ended."""

import re
from html import unescape

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.accounts.models import User
from games.models import Game, Player
from tests.server import PASSWORD

pytestmark = pytest.mark.one_database

UNNOTICED = {  # the browser still has its session cookie
    "expired": lambda visitor: Session.objects.update(expire_date=timezone.now()),
    "password changed": lambda visitor: User.objects.update(password="changed"),
    "deactivated": lambda visitor: User.objects.update(is_active=False),
}
ENDINGS = UNNOTICED | {
    "logged out": lambda visitor: visitor.client.post("/accounts/logout/"),
    "another member": lambda visitor: visitor.sign_up("grace"),
}
FORMS = ["/settings/", "/accounts/delete/", "/accounts/email/", "/accounts/password_change/"]


@pytest.fixture
def member(guest):
    guest.start("golf").play("deal").sign_up()
    return guest


def stored():
    return [list(model.objects.values()) for model in (User, Player, Game)]


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))


def assert_asks_for_a_login(visitor, response):
    assert response["Location"].startswith("/accounts/login/?next=")
    assert "has ended" in visitor.client.get(response["Location"]).text


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("url", [*FORMS, "{game}delete/"])
def test_a_form_changes_nothing(member, url, ending):
    url = url.format(game=member.url)
    fields = hidden_fields(member.client.get(url).text)
    fields |= {"password": PASSWORD, "felt": "blue", "theme": "dark", "deals": "any"}
    ENDINGS[ending](member)
    before = stored()
    assert_asks_for_a_login(member, member.client.post(url, fields))
    assert stored() == before


@pytest.mark.parametrize("ending", ENDINGS)
def test_links_to_download_and_delete_ask_for_a_login(member, ending):
    pages = "".join(
        member.client.get(u).text for u in ("/accounts/", "/accounts/delete/", "/games/")
    )
    links = re.findall(r'href="([^"]*/(?:export|delete)/[^"]*)"', pages)
    assert len(links) == 4
    ENDINGS[ending](member)
    for link in links:
        assert_asks_for_a_login(member, member.client.get(unescape(link)))


@pytest.mark.parametrize("ending", UNNOTICED)
@pytest.mark.parametrize(
    ("method", "url"),
    [("get", "/accounts/export/"), ("post", "/accounts/delete/"), ("post", "/settings/")],
)
def test_without_the_marker_the_cookie_tells_and_a_guest_can_then_play(member, method, url, ending):
    UNNOTICED[ending](member)
    assert_asks_for_a_login(member, getattr(member.client, method)(url))
    assert member.start().game.player.user is None


def test_a_deletion_with_a_password_but_no_login_spares_the_guest(member):
    ENDINGS["logged out"](member)
    member.start()
    response = member.client.post("/accounts/delete/", {"password": PASSWORD})
    assert_asks_for_a_login(member, response)
    assert Game.objects.count() == 2


def test_the_table_is_told_in_plain_text(member):
    batch = member.open("/play/pyramid/1/").batch("click s", account=User.objects.get().pk)
    ENDINGS["logged out"](member)
    refused = member.post(batch)
    assert (refused.status_code, refused["Content-Type"]) == (403, "text/plain")
    assert "Log in" in refused.text
    assert Game.objects.count() == Player.objects.count() == 1


def test_the_marker_costs_a_click_no_query(member, django_assert_num_queries):
    batch = member.batch("click s", account=User.objects.get().pk)
    with django_assert_num_queries(4):
        assert member.post(batch).status_code == 200


@pytest.mark.parametrize(
    ("referer", "back"),
    [
        ("http://testserver/games/?page=2&account=1", "/games/%3Fpage%3D2"),
        ("http://example.org/games/", "/accounts/"),
    ],
)
def test_the_login_leads_back_to_the_page(member, referer, back):
    ENDINGS["expired"](member)
    login = member.client.get("/accounts/export/", headers={"Referer": referer})["Location"]
    assert login == f"/accounts/login/?next={back}"


@pytest.mark.parametrize("ending", ["expired", "logged out"])
def test_a_login_form_drawn_before_the_end_still_works(member, ending):
    fields = hidden_fields(member.client.get("/accounts/login/").text)
    ENDINGS[ending](member)
    member.client.post("/accounts/login/", fields | {"username": "ada", "password": PASSWORD})
    assert len(member.listed_games()) == 1
