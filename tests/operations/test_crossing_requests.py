"""Requests that cross with a login, an erasure or each other."""

import copy
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.http_player import BadStatus, Player
from tests.server import PASSWORD, LightServer
from tests.soak import rounds

# By which the two requests are staggered.
DELAYS = [n / 1000 for n in range(0, 16, rounds(6, 3))]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    settings = {}
    if request.param == "postgresql":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").url
    with LightServer(tmp_path_factory.mktemp("site"), **settings).start() as running:
        yield running


def other_tab(player, site):
    twin = copy.copy(player)
    twin.cookies = copy.deepcopy(player.cookies)
    twin.connect(site)
    return twin


def status_of(request, delay=0):
    time.sleep(delay)
    try:
        request()
    except BadStatus as refusal:
        return refusal.status
    return 200


def writes(player, site):
    hint, setting, branch, first = (other_tab(player, site) for _ in range(4))
    first.open("golf", 2)
    choices = {"felt": "wine", "theme": "dark", "deals": "hard"}
    choices |= {"speed": "fast", "back": "red", "face": "jumbo"}
    return [
        lambda: hint.send("hint"),
        lambda: setting.request("POST", "/settings/", choices),
        lambda: branch.request("POST", f"{branch.url}branch/", {"at": 1}),
        lambda: first.send("click s"),
    ]


@pytest.mark.soak
@pytest.mark.parametrize("event", ["login", "guest's erasure", "member's erasure"])
def test_no_write_fails_for_crossing_it(site, event):
    if event == "login":
        Player(site, "golf").sign_up("ada")
    for n, delay in enumerate(DELAYS):
        player = Player(site, "golf")
        player.send("click s")
        if event == "member's erasure":
            player.sign_up(f"grace{n}")
        url = "/accounts/login/" if event == "login" else "/accounts/delete/"
        fields = {} if event == "guest's erasure" else {"username": "ada", "password": PASSWORD}
        with ThreadPoolExecutor() as pool:
            others = [pool.submit(status_of, write, delay) for write in writes(player, site)]
            player.request("POST", url, fields)
        assert max(other.result() for other in others) < 500, site.log.read_text()


@pytest.mark.soak
def test_a_first_click_that_crosses_a_login_is_the_members(site):
    player = Player(site, "golf")
    late = other_tab(player, site)
    player.sign_up("edsger")
    late.send("click s")  # with the cookies from before
    late.cookies = player.cookies
    assert "<b>2</b> moves" in late.send("click s")


@pytest.mark.soak
def test_two_requests_to_share_make_one_link(site):
    def share(tab):
        tab.request("POST", f"{tab.url}share/")
        return re.search(r"/replay/[\w-]+/", tab.get("share/"))[0]

    for deal in range(1, rounds(4, 11)):
        player = Player(site, "golf", deal)
        player.send("click s")
        with ThreadPoolExecutor() as pool:
            assert len(set(pool.map(share, [other_tab(player, site) for _ in range(4)]))) == 1
