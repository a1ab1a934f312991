import copy
import re

import pytest
from django.core import mail
from django.core.management import call_command
from django.test import Client

from games.accounts.models import User
from games.models import Player
from tests.server import PASSWORD


def test_signing_up_brings_the_guests_games(guest, stranger):
    game = guest.start().click("5S").click("6S").game
    assert guest.sign_up().status_code == 302
    stranger.log_in()
    assert stranger.open("/play/bakers-dozen/").game == game
    assert Player.objects.count() == 1


def test_logging_in_loses_no_game_on_either_side_even_of_the_same_deal(guest, stranger):
    stranger.sign_up()
    members, guests = stranger.start().game.pk, guest.start().game.pk
    guest.log_in()
    assert guest.listed_games() == stranger.listed_games() == [guests, members]


def test_after_logout_no_game_is_visible(guest):
    url = guest.start().url
    guest.sign_up()
    guest.client.post("/accounts/logout/")
    assert guest.listed_games() == []
    assert guest.client.get(url).status_code == 404


@pytest.mark.parametrize(
    ("chosen", "typed"), [("Ada", "aDA"), ("Émile", "éMILE"), ("Σοφία", "ΣΟΦΊΑ")]
)
def test_usernames_match_in_any_letter_case(guest, stranger, chosen, typed):
    guest.sign_up(chosen)
    assert "That username is taken" in stranger.sign_up(typed).text
    assert stranger.log_in(f" {typed} ").status_code == 302
    assert User.objects.get().username == chosen


def test_a_second_tap_on_sign_up_logs_in_when_the_first_reply_was_lost(guest):
    game, cookies = guest.start().game, copy.deepcopy(guest.client.cookies)
    guest.sign_up()
    guest.client.cookies = cookies
    other = "knave of hearts 7"
    assert "That username is taken" in guest.sign_up(password1=other, password2=other).text
    assert guest.sign_up(next="/games/")["Location"] == "/games/"
    assert guest.listed_games() == [game.pk]
    assert User.objects.count() == 1


@pytest.mark.parametrize("url", ["/accounts/signup/", "/accounts/login/"])
def test_a_second_tap_leads_on_when_the_first_has_changed_the_cookies(guest, url):
    if "login" in url:
        guest.sign_up()
    browser = Client(enforce_csrf_checks=True)
    fields = dict.fromkeys(["password", "password1", "password2"], PASSWORD)
    fields |= {"username": "ada", "csrfmiddlewaretoken": browser.get(url).context["csrf_token"]}
    assert [browser.post(url, fields).status_code for tap in range(2)] == [302, 302]
    assert browser.post(url, fields | {"username": "grace"}).status_code == 403
    assert Client(enforce_csrf_checks=True).post(url, fields).status_code == 403


def test_email_is_optional_but_checked(guest):
    assert "valid email" in guest.sign_up(email="nonsense").text
    guest.sign_up(email="ada@example.org")
    assert User.objects.get().email == "ada@example.org"


def test_changing_the_password(guest, stranger):
    guest.sign_up()
    new = "knave of hearts 7"
    fields = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert (
        "has been changed"
        in guest.client.post("/accounts/password_change/", fields, follow=True).text
    )
    assert "do not match" in stranger.log_in().text
    assert stranger.log_in(password=new).status_code == 302


def test_a_guest_and_a_login_both_last_a_year(guest):
    guest.start().sign_up()
    cookies = guest.client.cookies
    assert cookies["guest"]["max-age"] == cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert cookies["guest"]["httponly"]


def test_next_leads_back(guest, stranger):
    assert guest.sign_up(next="/games/")["Location"] == "/games/"
    assert stranger.log_in(url="/accounts/login/?next=/games/")["Location"] == "/games/"


def test_a_password_is_reset_by_email(guest, stranger, settings):
    settings.SENDS_EMAIL = True
    guest.sign_up(email="ada@example.org")
    stranger.client.post("/accounts/password_reset/", {"email": "ADA@example.org"})
    link = re.search(r"/accounts/reset/\S+", mail.outbox[0].body)[0]
    new = dict.fromkeys(["new_password1", "new_password2"], "knave of hearts 7")
    stranger.client.post(stranger.client.get(link)["Location"], new)
    assert User.objects.get().check_password("knave of hearts 7")
    assert "has expired" in stranger.client.get(link, follow=True).text


def test_without_email_the_page_says_whom_to_ask(guest):
    assert "ask whoever runs it" in guest.client.get("/accounts/password_reset/").text


def test_an_operator_resets_a_password_by_the_name_in_any_case(guest, stranger, monkeypatch):
    guest.sign_up("Zoë")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "knave of hearts 7")
    call_command("changepassword", "ZOË")
    assert stranger.log_in("zoë", "knave of hearts 7").status_code == 302
