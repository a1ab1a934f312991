import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import card, clicks_for, slot
from tests.positions import LOST_AT_THIRD, after, inputs_for, position_of
from tests.soak import rounds
from variants import VARIANTS
from variants.solver import solve

WHILE_IT_COMPILES = 300_000  # ms

pytestmark = pytest.mark.usefixtures("with_solver")


@pytest.mark.soak
def test_klondike_is_lost_reviewed_and_won_from_the_losing_move(table):
    slug, deal = "klondike", 14
    original = table.open(slug, deal).click(card("7C"), card("8D")).settled().game_id
    table.control("Can I still win?").click()
    expect(table.notice).to_contain_text("last winnable position", timeout=WHILE_IT_COMPILES)

    table.control("Menu").click()
    table.page.get_by_role("link", name="Review this game").click()
    expect(table.page.get_by_role("heading", name="Move 1 lost it")).to_be_visible()
    expect(table.page.locator("#arrows path[d]")).to_have_count(2)
    table.control("Play on from here").click()
    expect(table.control("Undo")).to_be_visible()
    table.settled()

    made = []
    while len(made) < rounds(3, 1000) and table.board.get_attribute("data-status") != "won":
        expect(table.press("h").board).to_have_attribute("data-hint", re.compile("."))
        made = [*made, table.board.get_attribute("data-hint")]
        table.click(*list(clicks_for(slug, deal, made))[-1]).settled()
    line = [*made, *solve(VARIANTS[slug], after(slug, deal, made)).line]
    table.send(*inputs_for(slug, deal, line)[len(made) :])
    expect(table.board).to_have_attribute("data-status", "won")
    assert table.server.steps(original) == ["t1-t4"]


def test_a_hint_goes_as_soon_as_a_card_moves(table):
    hinted = table.open().press("h").page.locator("[data-hinted]")
    expect(hinted).to_have_count(1, timeout=WHILE_IT_COMPILES)
    arrow = table.page.locator("#arrows path[d]")
    expect(arrow).to_be_visible()
    expect(table.board).to_have_attribute("data-hint-reason", re.compile("."))
    release = table.hold_requests()
    table.click(card("5S"), card("6S"))
    assert table.board.get_attribute("data-hint-reason") is None
    assert (table.board.get_attribute("data-hint"), hinted.count(), arrow.count()) == (None, 0, 0)
    release()


def test_the_live_signal_follows_each_move(table):
    slug, deal, line = LOST_AT_THIRD
    table.choose("Live winnable signal").open(slug, deal)
    signals = ["can still be won"] * 2 + ["can no longer be won"]
    for clicks, signal in zip(clicks_for(slug, deal, line), signals, strict=False):
        expect(table.click(*clicks).settled().notice).to_contain_text(
            signal, timeout=WHILE_IT_COMPILES
        )


def test_a_solution_can_be_played_paused_and_stepped(table):
    table.open().control("Menu").click()
    table.control("Show me a win").click()
    table.page.wait_for_url("**/solution/", timeout=WHILE_IT_COMPILES)
    caption = table.page.locator("#caption")
    table.control("Play").click()
    expect(caption).to_contain_text("Move 2 of")
    table.control("Pause").click()
    table.control("Start").click()
    expect(caption).to_contain_text("Move 0 of")
    expect(
        table.press("ArrowRight", "ArrowRight", "ArrowLeft").page.locator("#slider")
    ).to_have_value("1")
    table.control("End").click()
    expect(table.board).to_have_attribute("data-status", "won")
    table.page.get_by_role("link", name="Back to the game").click()
    expect(table.board).to_have_attribute("data-status", "playing")


def test_a_hinted_stock_takes_the_click_even_when_its_last_card_lies_aside(table):
    table.open_position("pyramid", position_of("pyramid", t1="2C", s="5D", w="JH 9H"))
    table.control("Hint").click()
    expect(table.board).to_have_attribute("data-hint", "deal")
    assert table.click(slot("s")).steps == ["deal"]
