"""From a first visit to a win, and finding a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import lines
from tests.browser.axe import assert_accessible
from tests.browser.table import card
from variants import VARIANTS, seeds
from variants.seeds import lessons
from variants.solver import solve

pytestmark = pytest.mark.soak

LEADING = ["Baker's Dozen", "Beleaguered Castle", "Solitaire (Klondike)", "Spider", "FreeCell"]


@pytest.mark.usefixtures("with_solver")
def test_a_newcomer_on_a_phone_is_shown_how_and_wins(phone):
    page = phone.page
    page.goto("/")
    for name in LEADING:
        expect(page.locator(".leading").get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert page.locator("*").count() < 1500
    page.locator(".leading").get_by_role("link", name="Baker's Dozen").tap()
    expect(phone.notice).to_contain_text("Build each suit up from Ace to King.")
    deal = int(phone.board.get_attribute("data-deal"))
    assert seeds.winnable_deals("bakers-dozen")[deal].grade == "easy"

    page.get_by_role("link", name="Show me how").tap()
    expect(page.locator("#arrows path[d]")).to_have_count(1)
    assert_accessible(phone)
    for shown in range(2 * len(lessons.shipped()["bakers-dozen"]) - 1):
        expect(page.locator("#game")).to_have_attribute("data-at", str(shown))
        phone.control("Next").tap()
    page.get_by_role("link", name="Now you play").tap()
    expect(phone.board).to_have_attribute("data-deal", str(deal))

    variant = VARIANTS["bakers-dozen"]
    line = [*map(str, solve(variant, variant.deal(deal)).line)]
    lines.play(phone, variant.slug, deal, line, phone.move_by_touch)
    expect(page.locator("#earned li")).to_have_text(["Your first win in this game", "No undo"])
    expect(page.locator("#par")).to_have_text(
        f"The solver took {len(line)} moves.", timeout=300_000
    )
    assert phone.server.query(
        "SELECT was_helped FROM games_win WHERE game_id = ?", phone.game_id
    ) == [(0,)]


def test_a_game_is_found_by_another_name_starred_and_switched_to(table):
    page = table.page
    page.goto("/")
    page.get_by_label("Find a game").fill("demon")
    expect(page.locator(".entry .tile-link")).to_have_text(["Canfield"])
    table.control("Favourite: Canfield").click()
    expect(table.control("Favourite: Canfield")).to_have_attribute("aria-pressed", "true")
    table.open().page.get_by_role("button", name="switch game").click()
    page.get_by_label("Favourites").check()
    expect(page.locator(".variant-links a")).to_have_text(["Canfield, favourite"])


def test_the_rules_open_over_the_table_and_leave_it_as_it_was(table):
    played = table.open().click(card("5S"), card("6S")).settled().piles
    table.page.get_by_role("link", name="Rules").click()
    sheet = table.page.get_by_role("dialog", name="Rules")
    expect(sheet.locator(".pile-label")).to_have_text(["Columns", "Foundations"])
    expect(sheet.locator(".card")).to_have_count(52)
    assert_accessible(table)
    table.control("Close").click()
    expect(table.page.locator(".card")).to_have_count(52)
    assert table.piles == played
    assert re.search("/games/", table.page.url)
