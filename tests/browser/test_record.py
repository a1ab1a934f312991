import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.players.zones import zone_label
from games.stats.daily import deal_on
from tests.browser import lines
from tests.browser.axe import assert_accessible
from tests.browser.table import card
from tests.server import PASSWORD
from variants import seeds

pytestmark = pytest.mark.soak


def test_a_daily_is_won_shared_and_replayed_by_a_stranger(new_table):
    table = new_table(
        timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    table.page.goto("/daily/golf/calendar/")
    table.page.get_by_role("link", name="Play today's deal").click()
    expect(table.page.locator(".deal-number")).to_contain_text("Daily")
    deal = int(table.board.get_attribute("data-deal"))
    line = seeds.winnable_deals("golf")[deal].line
    lines.play(table, "golf", deal, line, table.click)
    expect(table.page.locator("#won")).to_contain_text("daily streak is 1 day")
    table.page.locator("#won").get_by_role("link", name="Share").click()
    table.control("Make a replay link").click()
    assert_accessible(table)
    table.control("Copy the replay link").click()
    expect(table.control("Copied")).to_be_visible()
    link = table.page.evaluate("navigator.clipboard.readText()")

    table.page.goto("/daily/golf/calendar/")
    expect(table.page.locator("main")).to_contain_text("Pacific/Auckland")
    expect(table.page.locator("#streak")).to_have_text("Streak: 1 day")
    assert_accessible(table)
    table.page.goto("/daily/")
    table.page.get_by_text("Each game has a daily deal too").click()
    expect(table.page.get_by_role("img", name="Won")).to_have_count(1)
    assert_accessible(table)
    table.page.goto("/stats/")
    assert_accessible(table)

    stranger = new_table((390, 664))
    stranger.page.goto(link)
    assert_accessible(stranger)
    expect(stranger.press("ArrowRight").page.locator("#caption")).to_contain_text("Move 1 of")
    stranger.page.get_by_role("slider").fill(str(len(line)))
    expect(stranger.board).to_have_attribute("data-status", "won")
    stranger.control("Try this deal").click()
    expect(stranger.control("Undo")).to_be_visible()
    expect(stranger.board).to_have_attribute("data-deal", str(deal))


def zone_on_another_day():
    """Than UTC, and with at least half an hour of that day to go."""
    now = datetime.now(UTC)
    return "Pacific/Kiritimati" if (now.hour, now.minute) >= (10, 15) else "Pacific/Pago_Pago"


def test_a_first_visit_by_a_daily_link_gets_the_players_own_day(new_table):
    zone = zone_on_another_day()
    table = new_table(timezone_id=zone)
    table.page.goto("/daily/golf/", wait_until="commit")
    today = datetime.now(ZoneInfo(zone)).date()
    expect(table.board).to_have_attribute("data-deal", str(deal_on("golf", today)))


@pytest.mark.parametrize("last_seen_in", [None, "Europe/London"])
def test_the_daily_page_has_the_players_date_at_once(new_table, server, last_seen_in):
    zone = zone_on_another_day()
    page = new_table(timezone_id=zone).page
    if last_seen_in:
        page.context.add_cookies([{"name": "zone", "value": last_seen_in, "url": server.url}])
    page.goto("/daily/", wait_until="commit")
    today = datetime.now(ZoneInfo(zone))
    expect(page.locator(".lead")).to_contain_text(f"{today:%A} {today.day} {today:%B}")
    expect(page.locator(".lead")).to_contain_text(zone_label(zone))


def test_download_after_a_logout_in_another_tab_asks_for_a_login_and_then_works(table):
    table.open().click(card("5S"), card("6S")).settled()
    page = table.page
    page.goto("/accounts/signup/?next=/accounts/")
    table.sign_up("downloader")
    page.get_by_role("link", name="Add an email address").click()
    assert_accessible(table)
    page.get_by_label("Email").fill("d@example.org")
    page.get_by_label("Your password").fill(PASSWORD)
    table.control("Save").click()
    expect(page.locator("#email")).to_contain_text("d@example.org")
    other = page.context.new_page()
    other.goto("/")
    other.get_by_role("button", name="Log out").click()
    expect(other.get_by_role("link", name="Log in")).to_be_visible()

    page.get_by_role("link", name="Download everything").click()
    expect(page.get_by_role("status")).to_contain_text("has ended")
    page.get_by_label("Username").fill("downloader")
    page.get_by_label("Password").fill(PASSWORD)
    table.control("Log in").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download everything").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 1


def test_a_double_click_on_deal_again_makes_one_game(table):
    table.open().click(card("5S"), card("6S")).control("New deal").click()
    expect(table.board).not_to_have_attribute("data-deal", "1")
    table.page.goto("/games/")
    table.slow_down(500).page.get_by_role("button", name="Deal again").dblclick(delay=60)
    expect(table.board).to_be_visible()
    table.page.goto("/games/")
    expect(table.page.locator(".tile")).to_have_count(2)
