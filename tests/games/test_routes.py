"""Every route, as the game's owner, as another member and as a guest."""

import re
from copy import deepcopy

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.accounts.models import User
from games.models import Game
from tests.games.puzzles.solving import PUZZLE
from tests.visitor import Visitor

pytestmark = pytest.mark.one_database

MARKUP = '<img src=x onerror="alert(1)">'
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]


def routes(patterns, prefix="/"):
    for pattern in patterns:
        if getattr(pattern, "namespace", "") == "admin":  # see tests/games/moderation/
            continue
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


ROUTES = list(routes(get_resolver().url_patterns))
PRIVATE = [route for route in ROUTES if "game_id" in route]


@pytest.fixture
def owner(guest, solver):
    guest.sign_up("ada_the_owner", email="ada@example.org")
    guest.start().play("t2-t4")
    guest.client.post(f"{guest.url}share/")
    guest.client.post(f"{guest.url}challenge/")
    return guest


@pytest.fixture(params=["member", "guest"])
def other(request, stranger):
    if request.param == "member":
        stranger.sign_up("grace")
    return stranger


def address(route, game):
    values = {"game_id": game.pk, "slug": game.slug, "token": game.replay_link.token}
    values |= {"number": 1, "line": 1}
    if "/puzzles/" in route:
        values |= {"slug": PUZZLE.slug, "deal": PUZZLE.deal}
    if "challenge_token" in route:
        entry = game.entries.get()
        values |= {"challenge_token": entry.challenge.token, "entry_id": entry.pk}
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(values.get(part[1], "x")), route)


def assert_runs_no_inline_script(response):
    policy = response["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    if response["Content-Type"].startswith("text/html"):
        assert not re.search(r"<script(?![^>]* src=)|<style|<[^>]* (on\w+|style)=", response.text)


def body(response):
    return b"".join(response).decode(errors="replace")


def each_afresh(routes, client):
    """Takes back what each route did, which is far quicker than a new owner for each."""
    cookies = client.cookies
    for route in routes:
        client.cookies = deepcopy(cookies)
        with transaction.atomic():
            yield route
            transaction.set_rollback(True)


def test_the_owner_can_use_each(owner):
    for route in each_afresh(ROUTES, owner.client):
        response = owner.client.get(address(route, owner.game))
        if response.status_code == 405:
            response = owner.client.post(address(route, owner.game), {"at": 0})
        assert response.status_code in (200, 302), route
        assert_runs_no_inline_script(response)


def test_nobody_else_learns_or_changes_anything(owner, other):
    game, before = owner.game, Game.objects.values().get()
    fields = owner.batch("undo", at=0, withdraw=1)
    for route in each_afresh(ROUTES, other.client):
        url = address(route, game)
        for method in METHODS:
            send = getattr(other.client, method.lower())
            response = send(url, fields) if method == "POST" else send(url)
            status = response.status_code
            assert status == 404 if route in PRIVATE else status < 500, (method, route)
            shown = (body(response) + response.get("Location", "")).replace(f"?next={url}", "")
            assert not re.search(f"{game.pk}|ada_the_owner|ada@example", shown), (method, route)
        assert Game.objects.values().get(pk=game.pk) == before, route


def test_a_missing_csrf_token_does_not_reveal_that_a_game_exists(owner):
    nobody = Client(enforce_csrf_checks=True)
    for route in PRIVATE:
        url = address(route, owner.game)
        assert {nobody.generic(method, url).status_code for method in METHODS} == {404}, route


def test_no_post_is_taken_without_its_csrf_token(owner):
    forger, game = Client(enforce_csrf_checks=True), owner.game
    forger.cookies = owner.client.cookies
    for route in ROUTES:
        reply = forger.post(address(route, game), owner.batch("undo"))
        assert reply.status_code in (403, 405), route


def test_a_username_stays_text(owner):
    User.objects.update(username=MARKUP)  # as only an operator could
    for route in ROUTES:
        response = owner.client.get(address(route, owner.game), follow=True)
        assert MARKUP not in body(response) or response["Content-Type"] == "application/json", route
    assert "&lt;img src=x" in owner.client.get("/accounts/").text  # so the login lasted


@pytest.mark.parametrize(
    ("url", "field"),
    [
        ("/accounts/signup/", "username"),
        ("/accounts/login/", "username"),
        ("/play/freecell/position/", "board"),
        ("/settings/", "felt"),
    ],
)
def test_typed_text_stays_text(guest, url, field):
    page = guest.client.post(url, {field: f"AS KD\n</textarea>{MARKUP}"}).text
    assert "&lt;img" in page
    assert "<img src=x" not in page


@pytest.mark.parametrize("url", ["/play/{}/", "/play/golf/{}/", "/play/golf/?deal={}"])
def test_text_in_an_address_stays_text(guest, url):
    assert "<img src=x" not in guest.client.get(url.format(MARKUP)).text


@pytest.mark.parametrize(
    "wanted", ["//example.org/", "https://example.org", "/\\example.org", "javascript:alert(1)"]
)
def test_next_cannot_leave_the_site(db, wanted):
    visitor = Visitor(Client())
    replies = [
        visitor.sign_up(next=wanted),
        visitor.client.post("/accounts/logout/", {"next": wanted}),
        visitor.log_in(url=f"/accounts/login/?next={wanted}"),
        visitor.choose(f"/settings/?next={wanted}"),
    ]
    assert [reply["Location"] for reply in replies] == ["/", "/", "/", "/settings/"]
