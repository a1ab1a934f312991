from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.models import Game, Help
from games.stats import boards
from games.stats.daily import deal_on
from tests.positions import inputs_for
from tests.visitor import Visitor
from variants import seeds

BOARD = "/daily/golf/board/"


@pytest.fixture
def winner(db):
    deal = deal_on("golf", timezone.localdate())
    inputs = inputs_for("golf", deal, seeds.winnable_deals("golf")[deal].line)

    def win_in(seconds, visitor=None, *, helped=False):
        visitor = (visitor or Visitor(Client())).start("golf", deal)
        if helped:
            Help.record(visitor.game, Help.Kind.HINT)
        won = Game.objects.filter(pk=visitor.send(*inputs).game_id)
        won.update(created_at=F("won_at") - timedelta(seconds=seconds))
        return visitor

    return win_in


def places(visitor, url=BOARD):
    found = visitor.client.get(url).context["daily_board"].places
    return [(place.number, place.name, place.took.seconds, place.is_own) for place in found]


def test_it_ranks_first_unaided_wins_on_the_day_and_shows_ones_own_place(winner, monkeypatch):
    monkeypatch.setattr(boards, "LISTED", 2)
    last = winner(90)
    winner(5, last)
    for seconds in (70, 50, 60):
        winner(seconds)
    winner(1, helped=True)
    Game.objects.filter(pk=winner(2).game_id).update(won_on=timezone.localdate() - timedelta(1))
    expected = [(1, "", 50, False), (2, "", 60, False), (4, "", 90, True)]
    assert places(last) == places(last, "/daily/golf/calendar/") == expected
    assert "on honour" in last.client.get(BOARD).text


def test_only_a_member_who_opts_in_is_named(winner, stranger):
    ada, guest = winner(10), winner(20)
    ada.sign_up()
    assert [name for _, name, *_ in places(stranger)] == ["", ""]
    ada.choose(public_name=True)
    guest.choose(public_name=True)
    assert [name for _, name, *_ in places(stranger)] == ["ada", ""]


@pytest.mark.parametrize("day", ["2999-01-01", "2025-12-31", "soon"])
def test_only_days_that_have_come_have_a_board(guest, day):
    assert guest.client.get(f"{BOARD}?day={day}").status_code == 404
