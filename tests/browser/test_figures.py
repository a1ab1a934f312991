"""Tables that are no rows and columns."""

from tests.browser.table import slot


def test_the_keyboard_goes_along_an_arc_and_redeals_without_a_stock(table):
    table.open("crescent").page.focus(slot("t1"))
    for column in range(2, 6):
        focused = table.press("ArrowRight").page.locator(":focus")
        assert focused.get_attribute("data-slot") == f"t{column}"
    assert table.press("d").steps == ["deal"]
