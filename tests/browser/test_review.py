import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible_on_each_screen
from tests.positions import LOST_AT_THIRD

WHILE_IT_COMPILES = 300_000  # ms

pytestmark = pytest.mark.usefixtures("with_solver")


def test_a_key_moment_is_reached_by_the_graph_or_the_keyboard_and_is_read_out(table):
    page = table.open_after(*LOST_AT_THIRD).page
    page.goto(f"{page.url}review/?at=0")
    expect(page.locator("#accuracy")).to_be_visible(timeout=WHILE_IT_COMPILES)
    page.get_by_role("link", name="3 Mistake").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("To keep the win")
    expect(page.get_by_role("link", name="3 Mistake")).to_be_focused()
    assert_accessible_on_each_screen(table)
    graph = table.box("#chances")
    page.mouse.click(graph["x"] + graph["width"] - 2, graph["y"] + 10)
    expect(page.locator("#chance")).to_contain_text("0%, proved")
    expect(page.locator("#game")).to_have_attribute("data-at", "4")
