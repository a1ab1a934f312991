"""The main ways to play, in Safari's engine. One browser serves them all."""

import pytest

from tests.browser.table import card, slot
from tests.browser.test_fit import MEASURE
from tests.browser.webkit import webkit

pytestmark = pytest.mark.soak


@pytest.mark.usefixtures("with_solver")
def test_webkit(server, tmp_path):
    """One test, so that parallel workers do not each start a browser."""
    with webkit(tmp_path, server) as table:
        for part in (clicks_drags_and_undo, keys_and_hints, dialogs, waiting_moves, fit):
            part(table)
            assert table.evaluate("() => faults") == [], part.__name__


def clicks_drags_and_undo(table):
    assert table.open().click(card("5S"), card("6S")).steps == ["t2-t4"]
    assert table.drag(card("AD"), slot("f2")).steps == ["t2-t4", "t1-f"]
    assert table.piles["f2"] == "AD"
    assert table.click("#undo", "#undo", "#redo").steps == ["t2-t4"]
    assert table.piles["t1"].endswith("AD")


def keys_and_hints(table):
    assert table.press("u", "1", "ArrowRight", "Enter", "Escape", "Enter", "4").steps == ["t2-t4"]
    assert table.has(f"{slot('t4')}:focus")
    assert table.press("u", "1", "s").steps == ["t1-f"]
    table.press("u", "h").expect("[data-hint]", seconds=300).expect("#arrows path[d]")


def dialogs(table):
    table.press("?").expect("#help[open] :focus").press("Escape")
    assert table.has(f"{slot('t1')}:focus")
    table.press("p").expect("#paused[open] :focus").press("Enter")
    table.press("f", "5", "s", "Enter").expect(f"{card('5S')}:focus")
    table.click(".settings-button").expect(":popover-open").click(card("6H"))
    assert not table.has(":popover-open, dialog[open], [data-selected]")
    table.click("[data-opens-rules]").expect("#rules-sheet[open]").click("#rules-sheet [autofocus]")
    assert not table.has("dialog[open]")


def waiting_moves(table):
    table.server.stop()
    try:
        table.click(card("5S"), card("6S")).expect("#offline:not([hidden])")
        assert table.piles["t4"].endswith("6S 5S")
    finally:
        table.server.start()
    assert table.open().expect("#game[data-started]").steps == ["t2-t4"]


def fit(table):
    for slug in ("spider", "la-belle-lucie"):
        table.open(slug)
        for size in [(450, 760), (844, 390), (1366, 768)]:  # its window gets no narrower
            found = table.resize(size).evaluate(MEASURE)
            assert found.pop("cardWidth") >= 39, (slug, size)
            assert found.pop("tightest") >= 14, (slug, size)
            assert not any(found.values()), (slug, size, found)
