"""One clock, from the first move: at the table, in a challenge and on the daily board."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.models import Game
from games.stats.daily import deal_on
from tests.games.challenges.racing import challenge_by, results
from tests.positions import inputs_for
from variants import seeds

DEAL = "click s"


def wait(**length):
    gone = timedelta(**length)
    Game.objects.update(created_at=F("created_at") - gone, played_at=F("played_at") - gone)


def send(visitor, *inputs, seconds):
    visitor.post(visitor.batch(*inputs, elapsed=seconds and seconds * 1000))
    return visitor.game.elapsed.seconds


def test_it_never_runs_backwards_or_faster_than_time(guest):
    assert send(guest.start("golf"), DEAL, seconds=20) == 20
    assert send(guest, DEAL, seconds=5) == 20
    assert 20 < send(guest, seconds=10**6) < 300
    assert guest.game.revision == 3


@pytest.mark.parametrize("seconds", ["", 0, 30])
def test_nothing_counts_before_the_first_move(guest, seconds):
    guest.start("golf")
    wait(hours=26)
    assert send(guest, "release", seconds=seconds) == send(guest, seconds=seconds) == 0
    assert send(guest, DEAL, seconds=seconds and 0) == 0


@pytest.mark.parametrize("seconds", ["", 0])
@pytest.mark.parametrize(("gap", "counted"), [(40, 40), (86_400, 60)])
def test_for_a_page_with_no_clock_a_gap_counts_up_to_a_minute(guest, seconds, gap, counted):
    guest.start("golf").send(DEAL)
    wait(seconds=gap)
    assert counted <= send(guest, DEAL, seconds=seconds) <= min(counted + 15, 60)


@pytest.mark.parametrize("first", [DEAL, "release"])
def test_a_first_click_that_comes_late_loses_no_time(guest, first):
    send(guest.open("/play/golf/1/"), first, seconds=300)
    assert send(guest, DEAL, seconds=301) == 301


def test_every_page_gives_the_same_time_however_long_the_player_waited(guest):
    deal = deal_on("golf", timezone.localdate())
    first, *rest = inputs_for("golf", deal, seeds.winnable_deals("golf")[deal].line)
    link = challenge_by(guest.start("golf", deal))
    wait(hours=26)
    guest.open("/play/golf/").send(first)
    wait(hours=2)
    send(guest, *rest, seconds=80)
    assert "moves and 1:20." in guest.text
    assert results(link, guest)[0].seconds == 80
    assert "Can you beat 1:20" in guest.client.get(link).text
    assert "<td>1:20</td>" in guest.client.get("/daily/golf/board/").text
    assert guest.client.get("/stats/golf/").context["overall"].best_time == 80
