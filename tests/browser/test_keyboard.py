"""Playing by keyboard, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.browser import lines
from tests.browser.table import card, slot
from tests.positions import WINS


def focused(table):
    return table.page.evaluate("document.activeElement.getAttribute('aria-label')") or ""


def walk_to(table, pile):
    """By the shorter way round, as the piles lie on the screen."""
    steps = table.page.evaluate(
        """(pile) => {
          const box = (slot) => slot.getBoundingClientRect();
          const order = [...document.querySelectorAll(".slot")]
            .sort((a, b) => Math.round(box(a).top - box(b).top) || box(a).left - box(b).left);
          const ahead = order.findIndex((slot) => slot.dataset.slot === pile)
            - order.indexOf(document.activeElement);
          return ahead - order.length * Math.round(ahead / order.length);
        }""",
        pile,
    )
    return table.press(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))


@pytest.fixture
def seated(table):
    return table.open().press("ArrowRight")


@pytest.mark.soak
def test_a_game_is_won_by_keyboard_alone(table):
    deal, line = WINS["beleaguered-castle"]
    table.open("beleaguered-castle", deal)
    while not focused(table).startswith("Row 1,"):
        table.press("Tab")

    def by_keys(*selectors):
        for selector, key in zip(selectors, ["Enter", "Space"], strict=True):
            walk_to(table, selector.split('"')[1]).press(key)

    lines.play(table, "beleaguered-castle", deal, line, by_keys)
    expect(table.board).to_have_attribute("data-status", "won")
    expect(table.announcer).to_contain_text("You won!")
    table.press("Tab")
    expect(table.control("Next game")).to_be_focused()


def test_arrows_walk_along_a_pile_and_on_to_the_next(seated):
    assert focused(seated) == "Column 1, Ace of diamonds on top, 4 cards"
    assert focused(seated.press("ArrowUp")) == "5 of clubs, card 3 of 4 in column 1"
    assert focused(seated.press("ArrowDown", "ArrowDown")).startswith("Column 8,")


def test_focus_and_the_live_region_stay_put_through_a_move(seated):
    seated.page.evaluate("document.getElementById('announcer').isOriginal = true")
    seated.press("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter").settled()
    expect(seated.page.locator(slot("t4"))).to_be_focused()
    expect(seated.announcer).to_contain_text("to column 4, on the 6 of spades. Uncovers the 4 of")
    assert seated.announcer.evaluate("region => region.isOriginal")


def test_escape_puts_the_card_back(seated):
    expect(seated.press("Enter").page.locator(card("AD"))).to_have_attribute("data-selected", "")
    expect(seated.press("Escape").settled().page.locator("[data-selected]")).to_have_count(0)


def test_the_undo_and_redo_keys(seated):
    seated.press("s")
    for undo, redo in [("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+z"), ("u", "y")]:
        assert seated.press(undo).steps == [], undo
        assert seated.press(redo).steps == ["t1-f"], redo


def test_letter_shortcuts_can_be_switched_off(table):
    table.choose("Letter shortcuts").open().click(card("5S"), card("6S"))
    assert table.press("u").steps == ["t2-t4"]
    assert table.press("Control+z").steps == []


def test_the_question_mark_lists_the_keys_and_its_commands_are_buttons(seated):
    seated.press("?").control("Read the pile").click()
    expect(seated.announcer).to_have_text(
        "Column 1, from the top: Ace of diamonds, 5 of clubs, Jack of hearts, 6 of hearts."
    )
    expect(seated.page.locator(slot("t1"))).to_be_focused()


def test_the_legal_moves_are_listed(seated):
    expect(seated.press("m").announcer).to_contain_text(
        "11 legal moves: Ace of diamonds to diamonds foundation; Ace of diamonds to column 12; 5 of"
    )


def test_a_card_is_found_however_it_is_named(seated):
    for typed in ["ace of clubs", "AC", " The Ace of Clubs. ", "a♣", "aces"]:
        seated.page.locator(slot("t2")).focus()
        seated.notice.evaluate("(notice) => notice.replaceChildren()")
        seated.press("f").page.keyboard.insert_text(typed)
        found = "Ace of clubs, card 2 of 4 in column 10"
        expect(seated.press("Enter").notice).to_contain_text(found)
        assert focused(seated).startswith("Ace of"), typed


def test_space_deals_again_after_a_click_on_the_stock(table):
    assert table.open("klondike").click(slot("s")).settled().press("Space").steps == ["deal"] * 2
