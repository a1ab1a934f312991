"""The settings at the table, and the gestures beyond a click."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table import card, slot
from tests.browser.test_fit import with_long_column
from variants import VARIANTS

pytestmark = pytest.mark.soak

SAVING = re.compile("/settings/table/")
COUNT_TONES = """() => {
  window.tones = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.tones += 0.5);
}"""


def test_a_setting_shows_at_once_and_is_kept(table):
    page = table.open().page
    page.evaluate(COUNT_TONES)
    assert table.click(card("5S"), card("6S")).settled().page.evaluate("tones") == 0
    table.control("Table settings").click()
    assert_accessible(table)
    for label in ("Wine", "Jumbo", "Sound"):
        with page.expect_response(SAVING):
            page.get_by_label(label).check()
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
    assert table.press("Escape", "u").settled().page.evaluate("tones") == 1
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-face", "jumbo")


def test_a_right_click_sends_up_all_that_is_safe(table):
    table.open().page.mouse.click(5, 300, button="right")
    assert table.steps == ["t1-f t12-f"]


def test_a_card_lands_in_the_cell_that_was_chosen(table):
    release = table.open("freecell").hold_requests()
    assert table.click(card("6S"), slot("c3")).piles["c3"] == "6S"
    release()
    assert table.steps == ["t1-c3"]


def test_numbers_click_columns_and_n_deals_again(table):
    assert table.open().press("2", "4").steps == ["t2-t4"]
    expect(table.press("n").board).not_to_have_attribute("data-deal", "1")


def test_pause_hides_the_cards_and_stops_the_clock(new_table):
    table = new_table()
    table.page.clock.install()
    table.open().click(card("5S"), card("6S")).settled().press("p")
    expect(table.page.locator(card("5S"))).to_be_hidden()
    shown = table.page.locator("#clock").text_content()
    table.page.clock.run_for(30_000)
    assert table.page.locator("#clock").text_content() == shown
    table.control("Resume").click()
    table.page.clock.run_for(5_000)
    expect(table.page.locator("#clock")).not_to_have_text(shown)


def test_the_stock_is_by_the_thumb_on_an_upright_phone(phone):
    assert phone.open("klondike").box(slot("s"))["y"] > 664 * 0.7


def test_a_board_that_scrolls_says_so_and_can_be_swiped_by_its_cards(phone):
    position = with_long_column(VARIANTS["bakers-dozen"], "t1", 36)
    phone.open_position("bakers-dozen", position)
    expect(phone.page.locator("#play")).to_have_attribute("data-more", "below")
    expect(phone.page.locator(card(position.top("t2")))).to_have_css(
        "touch-action", "pan-y pinch-zoom"
    )


def test_a_click_on_a_gap_fetches_its_card_and_a_redeal_gathers_the_rest(table):
    assert table.open("gaps").click(slot("t13")).steps == ["t49-t13"]
    table.with_motion().page.evaluate("Animation.prototype.finish = () => {}; window.flown = 0")
    table.page.evaluate(
        "() => { Element.prototype.animate = (stops) => (flown += stops.length === 4); }"
    )
    assert table.click(slot("s")).settled().page.evaluate("flown") > 30
