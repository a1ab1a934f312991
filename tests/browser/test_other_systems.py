"""Keyboards, mice and browsers that differ from the test machine's, by the events they send."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import card

pytestmark = pytest.mark.soak

CTRL, SHIFT = 2, 8


def strike(table, key, code, modifiers=0):
    session = table.devtools()
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)
    return table.settled()


def piles_in_hand(table):
    return table.page.eval_on_selector_all(
        "[data-selected]", "(all) => all.map((c) => c.dataset.pile)"
    )


def test_a_digit_is_its_column_on_every_keyboard(table):
    table.open()
    for keyboard, stroke, column in [
        ("QWERTY", ("2", "Digit2"), "t2"),
        ("QWERTY", ("@", "Digit2", SHIFT), "t12"),
        ("AZERTY", ("2", "Digit2", SHIFT), "t2"),
        ("AZERTY", ("é", "Digit2"), "t12"),
        ("Persian", ("۲", "Digit2"), "t2"),
        ("number pad", ("0", "Numpad0"), "t10"),
        ("number pad", ("3", "Numpad3", SHIFT), "t13"),
    ]:
        assert piles_in_hand(strike(table, *stroke)) == [column], keyboard
        table.press("Escape")


def test_the_number_pad_without_num_lock_is_arrows(table):
    strike(table.open().press("ArrowRight"), "ArrowRight", "Numpad6")
    expect(table.page.locator('[data-slot="t2"]')).to_be_focused()
    assert piles_in_hand(table) == []


def test_letters_go_by_their_name_or_in_another_alphabet_by_their_place(table):
    table.open().click(card("5S"), card("6S"))
    assert strike(table, "θ", "KeyU").steps == []
    assert strike(table, "y", "KeyZ").steps == ["t2-t4"]  # German
    assert strike(table, "я", "KeyZ", CTRL).steps == []
    assert strike(table, "ğ", "KeyY").steps == []  # Latin, and no shortcut
    expect(strike(table, "π", "KeyP").control("Resume")).to_be_visible()
    expect(strike(table, "π", "KeyP").control("Resume")).to_be_hidden()


def test_ctrl_click_on_a_mac_is_a_right_click(table):
    """A Mac follows the press with `contextmenu`, and may never send the release."""
    x, y = table.open().point(card("5S"))
    table.page.mouse.move(x, y)
    table.page.keyboard.down("Control")
    table.page.mouse.down()
    table.page.evaluate(
        """(card) => document.querySelector(card).dispatchEvent(
          new MouseEvent("contextmenu", { bubbles: true, cancelable: true, ctrlKey: true }))""",
        card("5S"),
    )
    table.page.mouse.move(x + 200, y + 50)
    stuck = table.page.locator(".dragged, [data-selected]").count()
    table.page.mouse.move(x, y)
    table.page.mouse.up()
    table.page.keyboard.up("Control")
    assert stuck == 0
    assert table.steps[0].startswith("t1-f")
    assert piles_in_hand(table) == []


def test_a_card_is_let_go_when_the_release_was_never_sent(table):
    x, y = table.open().point(card("5S"))
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x + 99, y)
    expect(table.page.locator(".dragged")).to_have_count(1)
    table.page.dispatch_event("#board", "pointermove", {"pointerId": 1, "pointerType": "mouse"})
    assert table.page.locator(".dragged").count() == 0


@pytest.mark.parametrize("device", ["table", "phone"])
def test_every_dialog_closes_by_its_button_and_by_a_click_outside(request, device):
    table = request.getfixturevalue(device).open()
    page, shown = table.page, table.page.locator("dialog[open]")
    point_at = page.touchscreen.tap if device == "phone" else page.mouse.click
    openers = {
        "help": lambda: table.press("?"),
        "find": lambda: table.press("f"),
        "rules-sheet": lambda: page.locator(".rules-link").dispatch_event("click"),
    }
    sheets = page.eval_on_selector_all("dialog:not(#paused)", "(all) => all.map((d) => d.id)")
    assert sheets == list(openers)  # Paused fills the window
    for name, open_it in openers.items():
        open_it()
        box = page.locator(f"#{name}[open]").bounding_box()
        point_at(box["x"] + 8, box["y"] + 30)  # its own padding
        shown.get_by_role("button", name="Close").click()
        expect(shown).to_have_count(0)
        open_it()
        expect(shown).to_have_count(1)
        point_at(20, 20)  # over the link to the home page
        expect(shown).to_have_count(0)
    assert "/play/" in page.url
    assert table.notice.locator("strong").count() == 0
