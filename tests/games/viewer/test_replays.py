"""Shared replays and the solution viewer."""

import pytest
from django.test import Client

from games.models import Help, Player
from tests.positions import WINS, inputs_for
from variants import seeds

DEAL, LINE = WINS["golf"]
WARNING = "counts as help"


@pytest.fixture
def link(guest):
    guest.start("golf", DEAL).send(*inputs_for("golf", DEAL, LINE))
    guest.client.post(f"{guest.url}share/")
    return f"/replay/{guest.game.replay_link.token}/"


def test_a_shared_win_warns_before_it_counts_as_help(link, stranger):
    assert WARNING in stranger.client.get(link).text
    assert not Help.objects.exists()
    stranger.client.get(link, {"at": 1})
    assert Help.objects.count() == 1


def test_a_link_into_the_middle_of_a_win_opens_at_the_warning(link, stranger):
    stranger.client.get("/")
    page = stranger.client.get(link, {"at": 9}, headers={"Sec-Fetch-Site": "cross-site"})
    assert (page.context["viewer"].at, Help.objects.count()) == (0, 0)


def test_a_visitor_without_cookies_writes_no_row(link, django_assert_max_num_queries):
    with django_assert_max_num_queries(3) as queries:
        assert Client().get(link, {"at": 1}).status_code == 200
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert (Player.objects.count(), Help.objects.count()) == (1, 0)


@pytest.mark.parametrize(("slug", "move"), [("bakers-dozen", "t2-t4"), ("golf", "deal")])
def test_a_solution_stays_as_it_was_while_the_player_plays_along(guest, solver, slug, move):
    url = guest.start(slug, min(seeds.winnable_deals(slug))).send("solution").url
    before = guest.client.get(f"{url}solution/", {"at": 5}).context["viewer"]
    guest.play(move).send("hint")
    after = guest.client.get(f"{url}solution/", {"at": 5}).context["viewer"]
    assert (after.steps, after.positions) == (before.steps, before.positions)
