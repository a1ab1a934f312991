import hashlib
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client

from games.models import Game
from games.stats.calendars import DailyRecord
from games.stats.daily import FIRST_DAY, Daily, deal_on, featured_on
from tests.long_record import add_win
from tests.positions import WINS, inputs_for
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
    line = seeds.winnable_deals("golf")[deal].line
    return visitor.start("golf", deal).send(*inputs_for("golf", deal, line))


@pytest.mark.parametrize("slug", [slug for slug in VARIANTS if seeds.winnable_deals(slug)])
def test_dailies_are_winnable_and_from_2027_fair_and_seldom_repeat(slug):
    deals = [deal_on(slug, FIRST_DAY + timedelta(days=n)) for n in range(1500)]
    found, from_2027 = seeds.winnable_deals(slug), deals[365:]
    if any(in_2026 := deals[:365]):  # a game that came later has none
        assert set(in_2026) <= set(found)
        assert len(set(in_2026)) == 365
    assert all(found[deal].grade for deal in from_2027)
    apart = min(366, sum(bool(seed.grade) for seed in found.values()))
    assert all(len(set(from_2027[n : n + apart])) == apart for n in range(0, 769, 21))


def test_a_win_of_a_superseded_rows_deal_keeps_its_day(guest):
    """A site that was upgraded late went on handing those out."""
    day, rows = date(2027, 1, 5), (seeds.FOLDER / "daily.txt").read_text().splitlines()
    old = next(row for row in rows if row.startswith("golf\t")).split("\t")[2].split()
    deal = int(old[(day - FIRST_DAY).days % len(old)])
    assert deal != deal_on("golf", day)
    note_win(guest, Daily(VARIANTS["golf"], deal, day), day)
    assert DailyRecord(Game.objects.all(), day, UTC).days_won == {day}


def test_the_released_lists_never_change():
    rows = (seeds.FOLDER / "daily.txt").read_text().splitlines()[:20]
    assert hashlib.sha256("".join(rows).encode()).hexdigest()[:16] == "8a28a6a7953a42c4"


def test_every_day_has_a_featured_deal():
    assert all(featured_on(FIRST_DAY + timedelta(days=n)) for n in range(400))
    assert featured_on(date(2026, 12, 26))[::2] == (VARIANTS["tripeaks"], date(2026, 12, 26))


def note_win(visitor, daily, day):
    visitor.start(daily.variant.slug, daily.deal)
    add_win(visitor.game, f"{day} 12:00Z", day)


def test_any_games_daily_deal_keeps_the_sites_streak(guest, set_clock):
    for day in (date(2026, 6, 7), date(2026, 6, 8)):
        set_clock(day, 12)
        win_daily(guest, day)
    set_clock(JUNE_10, 12)
    note_win(guest, featured_on(date(2026, 6, 9)), date(2026, 6, 9))
    assert guest.client.get("/daily/").context["record"].streak == 3


@pytest.mark.one_database
def test_a_month_whose_every_day_is_won_has_its_trophy(guest, set_clock):
    set_clock(JUNE_10, 12)
    for day in range(1, 29):
        assert not guest.client.get("/daily/?month=2026-02").context["month"].has_trophy
        note_win(guest, featured_on(date(2026, 2, day)), JUNE_10)
    assert "You have won the trophy for February" in guest.client.get("/daily/?month=2026-02").text


@pytest.mark.parametrize("calendar", ["/daily/", "/daily/eight-off/calendar/"])
def test_a_past_days_game_shows_its_date_and_leads_back(guest, set_clock, calendar):
    set_clock(JUNE_10, 12)
    page = guest.client.get(f"{calendar}?month=2026-05").text
    guest.open(re.search(r'href="([^"]*)"[^>]*>3<span', page)[1])
    assert guest.notice == "The daily deal of 3 May. Back to the calendar"
    assert f'href="{calendar}?month=2026-05"' in guest.text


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
    days = {day.date.day: day for week in context["month"].weeks for day in week if day}
    assert [days[n].state for n in (7, 8, 9, 10)] == ["caught up", "on time", "on time", ""]
    assert days[11].daily is None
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
        other = Visitor(Client()).start("golf", deal).game
        add_win(other, mine.won_at, mine.win.day, moves=moves, seconds=90, was_helped=helped)
    assert "Of 5 other players who won it without help, 4 took more moves and 5 took longer" in (
        guest.open(guest.url).text
    )


def test_a_daily_that_was_won_long_ago_and_undone_is_dealt_afresh(guest, set_clock):
    set_clock(JUNE_10 - timedelta(days=30), 12)
    earlier = win_daily(guest, JUNE_10).send("undo").game_id
    set_clock(JUNE_10, 12)
    assert guest.open("/daily/golf/").game_id != earlier


def streak(visitor):
    return visitor.client.get("/daily/golf/calendar/").context["record"].streak


def win_five_evenings_in_los_angeles(visitor, set_clock):
    """At 21:30, from the 6th to the 10th of June. Returns the games' addresses."""
    visitor.client.cookies["zone"], urls = "America/Los_Angeles", []
    for day in range(6, 11):
        set_clock(date(2026, 6, day + 1), 4)
        urls.append(win_daily(visitor, date(2026, 6, day)).url)
    return urls


def test_wins_keep_their_days_in_another_time_zone(guest, set_clock):
    win_five_evenings_in_los_angeles(guest, set_clock)
    guest.client.cookies["zone"] = "America/New_York"
    assert streak(guest) == 5
    context = guest.client.get("/stats/").context
    assert [square.day.day for square in context["days_played"]] == [6, 7, 8, 9, 10]
    assert context["win_rate"].last.when == JUNE_10


def test_a_win_still_counts_after_flying_back_into_yesterday(guest, set_clock):
    set_clock(JUNE_10, 1)
    win_daily(guest, JUNE_10).client.cookies["zone"] = "Pacific/Honolulu"
    assert streak(guest) == 1


def test_deleting_a_daily_win_says_what_the_streak_will_lose(guest, set_clock):
    urls = win_five_evenings_in_los_angeles(guest, set_clock)
    warning = guest.client.get(f"{urls[2]}delete/").text
    assert "daily win of 8 June 2026" in warning
    assert "fall from 5 to 2" in warning
    guest.client.post(f"{urls[2]}delete/")
    assert streak(guest) == 2
    before_the_gap = guest.client.get(f"{urls[0]}delete/").text
    assert ("daily win of" in before_the_gap, "will fall" in before_the_gap) == (True, False)
    for spare in (JUNE_10, date(2026, 6, 1)):  # a second win of the day, and one caught up
        assert "daily win of" not in guest.client.get(f"{win_daily(guest, spare).url}delete/").text


def test_today_is_marked_only_for_a_win_today(guest, set_clock):
    set_clock(JUNE_10 - timedelta(days=3), 12)
    win_daily(guest, JUNE_10)
    set_clock(JUNE_10, 12)
    assert 'aria-label="Won"' not in guest.client.get("/daily/").text
    assert win_daily(guest, JUNE_10).client.get("/daily/").text.count('aria-label="Won"') == 1


@pytest.mark.parametrize("url", ["/daily/", "/daily/golf/calendar/"])
def test_a_zone_is_named_with_the_sign_that_people_expect(guest, url):
    guest.choose(time_zone="Etc/GMT+5")
    assert ">UTC-05:00</a>" in guest.client.get(url).text
