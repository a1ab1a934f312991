from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import DailyWin
from games.stats import boards
from tests.games.stats.winning import win_daily
from tests.visitor import Visitor

BOARD = "/daily/golf/board/"


@pytest.fixture
def winner(db, solver):
    def win_in(seconds, visitor=None, before=()):
        return win_daily(visitor or Visitor(Client()), seconds, before)

    return win_in


def places(visitor, url=BOARD):
    found = visitor.client.get(url).context["daily_board"].places
    return [(place.number, place.name, place.win.seconds, place.is_own) for place in found]


def test_it_ranks_first_unaided_wins_on_the_day_and_shows_ones_own_place(winner, monkeypatch):
    monkeypatch.setattr(boards, "LISTED", 2)
    last = winner(90)
    winner(5, last)
    for seconds in (70, 50, 60):
        winner(seconds)
    winner(1, before=["hint"])
    winner(2).game.player.daily_wins.update(day=timezone.localdate() - timedelta(1))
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


def test_a_retry_is_marked_and_comes_after_first_attempts(winner, guest):
    winner(5, before=["click s", "restart"])
    guest.open("/daily/golf/").send("click s").client.post(f"{guest.url}branch/", {"at": 0})
    winner(6, guest)
    winner(90)
    assert [seconds // 10 for _, _, seconds, _ in places(guest)] == [9, 0, 0]
    assert guest.client.get(BOARD).text.count("Not a first attempt") == 2


def test_a_place_outlasts_its_game_and_its_account(winner, stranger):
    ada, grace = winner(10), winner(20)
    winner(30)
    before = places(stranger)
    ada.client.post(f"{ada.url}delete/")
    winner(1, ada)
    grace.client.post("/accounts/delete/")
    assert places(stranger) == before


def test_at_a_login_the_earlier_win_stands(winner):
    winner(50).sign_up()
    later = winner(10)
    later.log_in()
    assert (places(later), DailyWin.objects.count()) == ([(1, "", 50, True)], 1)
