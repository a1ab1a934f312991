import hashlib
from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client

from games.models import Game
from games.record.daily import FIRST_DAY, deal_on
from tests.positions import WINS
from tests.visitor import Visitor
from variants import VARIANTS, seeds

JUNE_10 = date(2026, 6, 10)


@pytest.fixture
def set_clock(monkeypatch):
    def at(day, hour):
        now = datetime(day.year, day.month, day.day, hour, 30, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return at


def daily_deal(visitor):
    return int(visitor.client.get("/daily/golf/")["Location"].split("/")[3])


def win_daily(visitor, day):
    deal = deal_on("golf", day)
    return visitor.start("golf", deal).play(*seeds.winnable_deals("golf")[deal].line)


@pytest.mark.parametrize("slug", VARIANTS)
def test_dailies_are_winnable_and_none_repeats_within_a_year(slug):
    deals = [deal_on(slug, FIRST_DAY + timedelta(days=n)) for n in range(1500)]
    assert set(deals) <= set(seeds.winnable_deals(slug))
    assert all(len(set(deals[n : n + 366])) == 366 for n in range(0, 1134, 21))


def test_the_released_lists_never_change():
    rows = (seeds.FOLDER / "daily.txt").read_text().splitlines()[:20]
    assert hashlib.sha256("".join(rows).encode()).hexdigest()[:16] == "8a28a6a7953a42c4"


@pytest.mark.parametrize(
    ("hour", "zone", "days_on"),
    [
        (9, "Pacific/Kiritimati", 0),
        (10, "Pacific/Kiritimati", 1),
        (10, "Pacific/Pago_Pago", -1),
        (11, "Pacific/Pago_Pago", 0),
        (18, "Asia/Calcutta", 1),
        (23, "../etc/passwd", 0),
    ],
)
def test_the_deal_changes_at_the_players_midnight(guest, set_clock, hour, zone, days_on):
    set_clock(JUNE_10, hour)
    guest.client.cookies["zone"] = zone
    assert daily_deal(guest) == deal_on("golf", JUNE_10 + timedelta(days=days_on))


def test_the_setting_overrides_the_browsers_proposal(guest, set_clock):
    set_clock(JUNE_10, 10)
    guest.client.cookies["zone"] = "Pacific/Pago_Pago"
    guest.choose(time_zone="Pacific/Kiritimati")
    assert daily_deal(guest) == deal_on("golf", date(2026, 6, 11))


def test_a_streak_needs_wins_on_the_day_and_the_calendar_shows_the_rest(guest, set_clock):
    for day, played_on in [(7, 8), (8, 8), (9, 9)]:
        set_clock(date(2026, 6, played_on), 12)
        win_daily(guest, date(2026, 6, day))
    set_clock(JUNE_10, 12)
    context = guest.client.get("/daily/golf/calendar/").context
    assert context["record"].streak == 2
    days = {day.date.day: day for week in context["weeks"] for day in week if day}
    assert [days[n].state for n in (7, 8, 9, 10)] == ["caught up", "on time", "on time", ""]
    assert days[11].deal is None
    set_clock(date(2026, 6, 11), 12)
    assert guest.client.get("/daily/golf/calendar/").context["record"].streak == 0


@pytest.mark.parametrize("month", ["2025-12", "2026-07", "June", "0000-01"])
def test_a_month_without_dailies_is_a_404(guest, set_clock, month):
    set_clock(JUNE_10, 12)
    assert guest.client.get(f"/daily/golf/calendar/?month={month}").status_code == 404


def test_a_win_is_compared_once_five_others_have_won_unaided(guest):
    deal, line = WINS["golf"]
    guest.start("golf", deal).play(*line)
    mine = guest.game
    for moves, helped in [
        (40, False),
        (55, False),
        (10, True),
        (60, False),
        (70, False),
        (80, False),
    ]:
        assert "other players" not in guest.open(guest.url).text
        other = Visitor(Client()).start("golf", deal).game_id
        facts = {"won_at": mine.won_at, "won_in": moves, "won_after": 90, "was_helped": helped}
        Game.objects.filter(pk=other).update(**facts)
    assert "Of 5 other players who won it without help, 4 took more moves and 5 took longer" in (
        guest.open(guest.url).text
    )


def test_a_daily_that_was_won_long_ago_and_restarted_is_dealt_afresh(guest, set_clock):
    set_clock(JUNE_10 - timedelta(days=30), 12)
    earlier = win_daily(guest, JUNE_10).send("restart").game_id
    set_clock(JUNE_10, 12)
    assert guest.open("/daily/golf/").game_id != earlier
