from datetime import timedelta
from itertools import islice
from uuid import uuid4

import pytest
from django.core import mail
from django.test import Client
from django.utils import timezone

from games.models import Game, Player, RateCount
from games.play import history
from games.players import rate_limits
from games.players.rate_limits import client_address
from tests.positions import endless_inputs
from tests.visitor import Visitor


def statuses(count, request):
    return [request(number).status_code for number in range(count)]


def test_wrong_passwords_lock_one_name_at_one_address_for_a_while(guest, stranger):
    Visitor(Client()).sign_up("ada")
    Visitor(Client()).sign_up("grace")
    guesses = statuses(11, lambda n: guest.log_in(["ada", "ADA"][n % 2], "wrong"))
    assert guesses == [200] * 10 + [429]
    refused = guest.log_in("ada")
    assert "Try again in 10 minutes" in refused.text
    assert 590 < int(refused["Retry-After"]) <= 600
    assert stranger.log_in("grace").status_code == 302
    assert Visitor(Client(REMOTE_ADDR="192.0.2.7")).log_in("ada").status_code == 302
    RateCount.objects.update(expires_at=timezone.now())
    assert guest.log_in("ada").status_code == 302


@pytest.mark.one_database
def test_right_passwords_have_a_larger_limit_of_their_own(guest, stranger):
    guest.sign_up()
    assert statuses(51, lambda n: guest.log_in()) == [302] * 50 + [429]
    assert "Too many logins" in stranger.log_in().text  # dropping cookies does not help
    assert stranger.log_in("grace", "wrong").status_code == 200
    assert Visitor(Client(REMOTE_ADDR="192.0.2.7")).log_in().status_code == 302


def test_signing_up_again_guesses_no_more_passwords_than_logging_in(guest):
    guest.sign_up()
    guest.client.post("/accounts/logout/")
    guesses = statuses(
        11, lambda n: guest.sign_up(password1=f"guess no {n}", password2=f"guess no {n}")
    )
    assert guesses == [200] * 10 + [429]
    assert guest.sign_up().status_code == guest.log_in().status_code == 429


@pytest.mark.one_database
@pytest.mark.soak
def test_one_browser_trying_many_names_does_not_lock_out_its_address(guest, stranger):
    Visitor(Client()).sign_up("ada")
    assert statuses(320, lambda n: guest.log_in(f"name{n}", "wrong")).count(200) == 30
    assert stranger.log_in("ada").status_code == 302


@pytest.mark.parametrize(
    ("url", "field"),
    [
        ("/accounts/password_change/", "old_password"),
        ("/accounts/delete/", "password"),
        ("/accounts/email/", "password"),
    ],
)
def test_a_borrowed_login_cannot_be_used_to_guess_the_password(guest, url, field):
    guest.sign_up()
    assert statuses(11, lambda n: guest.client.post(url, {field: "wrong"})) == [200] * 10 + [429]


def test_sign_ups(guest, stranger):
    assert statuses(11, lambda n: guest.sign_up(f"name{n}")) == [302] * 10 + [429]
    assert stranger.sign_up().status_code == 302


@pytest.mark.one_database
def test_dropping_cookies_uses_up_only_the_newcomers_share(guest):
    guest.start()
    Player.objects.update(created_at=timezone.now() - timedelta(days=1))
    assert statuses(101, lambda n: Visitor(Client()).sign_up(f"name{n}")) == [302] * 100 + [429]
    assert guest.sign_up().status_code == 302


def test_password_resets(guest, settings):
    def reset(client, email):
        return client.post("/accounts/password_reset/", {"email": email})

    settings.SENDS_EMAIL = True
    guest.sign_up(email="ada@example.org")
    assert statuses(6, lambda n: reset(Client(), "Ada@example.org")) == [302] * 5 + [429]
    assert len(mail.outbox) == 5
    assert statuses(6, lambda n: reset(guest.client, f"{n}@example.org")) == [302] * 5 + [429]


def test_exports(guest):
    export = guest.start().client.get
    assert statuses(11, lambda n: export("/accounts/export/")) == [200] * 10 + [429]


@pytest.mark.one_database
def test_new_games_are_limited_but_old_ones_play_on(guest, stranger):
    url = guest.start().url

    def first_click(number):
        batch = guest.batch("release", game=uuid4(), revision=0)
        return guest.post(batch, f"/play/golf/{number + 2}/")

    assert statuses(200, first_click) == [200] * 199 + [429]
    refused = guest.open("/play/golf/1/").post(guest.batch("click s"))
    assert refused.status_code == 429
    assert refused.text == "Too many new games. Try again in 5 minutes."
    assert guest.open(url).play("t2-t4").game.cursor == 1
    assert stranger.start().game


def test_a_guest_with_too_many_games_is_asked_to_sign_up(guest, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_GUEST_GAMES", 1)
    refused = guest.start().open("/play/golf/1/").post(guest.batch("click s"))
    assert (refused.status_code, "Make an account" in refused.text) == (403, True)
    guest.sign_up()
    assert guest.send("click s").game.cursor == 1


def test_a_game_at_its_longest_takes_no_more_steps_but_can_be_undone(guest, monkeypatch):
    guest.start("freecell")
    inputs = endless_inputs()
    guest.send(*islice(inputs, 4))
    steps = guest.game.steps[:2] + guest.game.steps[2:] * 4999
    Game.objects.update(steps=steps, cursor=len(steps))
    assert guest.send(next(inputs)).notice == "A game holds at most 10,000 moves. Undo, or restart."

    replayed, replay = [], history.replay
    monkeypatch.setattr(history, "replay", lambda *given: replayed.append(1) or replay(*given))
    assert guest.send(*["undo"] * 100).game.cursor == 9900
    assert len(replayed) < 10_000  # once, not once for each undo


def test_a_request_that_is_too_large_is_refused_unread(guest):
    refused = guest.client.post("/play/freecell/position/", {"board": "AS " * 100_000})
    assert (refused.status_code, "at most 256 KB" in refused.text) == (413, True)


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "forged, 192.0.2.1", "192.0.2.1"),
        (2, "forged, 192.0.2.1,10.0.0.1", "192.0.2.1"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_the_client_address(rf, settings, proxies, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address
