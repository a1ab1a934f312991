import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible_on_each_screen
from tests.browser.test_coach import WHILE_IT_COMPILES
from tests.variants.test_unknown_cards import SEEN

pytestmark = pytest.mark.usefixtures("with_solver")


@pytest.mark.soak
def test_a_board_with_unknown_cards_gets_an_arrow_and_can_be_edited(new_table):
    page = (table := new_table()).page
    page.goto("/play/klondike/position/")
    page.get_by_label("The position").fill(SEEN)
    page.get_by_role("button", name="Check it").click()
    expect(page.locator("#chance")).to_contain_text("Estimated chance", timeout=WHILE_IT_COMPILES)
    expect(page.locator("#arrows path[d]")).to_have_count(1)
    expect(page.get_by_label("The position")).to_have_value(SEEN)
    assert_accessible_on_each_screen(table)
    page.get_by_role("button", name="I have played this").click()
    expect(page.get_by_text("Here is the position after those moves")).to_be_visible()
