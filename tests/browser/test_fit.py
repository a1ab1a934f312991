"""The whole table fits every screen, and no card is ever out of reach."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import card
from tests.positions import position_of
from tests.representatives import for_each_layout
from variants import VARIANTS
from variants.position import COLUMN, STOCK

pytestmark = pytest.mark.soak

SIZES = [(360, 640), (390, 664), (844, 390), (820, 1180), (1366, 768), (1920, 1080)]
ZOOMED_TO_200_PERCENT = (683, 384)

MEASURE = (Path(__file__).parent / "measure.js").read_text()


def measure(table, size):
    return table.resize(size).page.evaluate(MEASURE)


def assert_fits(table, size, *, may_scroll=False):
    found = measure(table, size)
    faults = ["pageScrolls", "controlsOutside", "collisions"]
    faults += [] if may_scroll else ["boardScrolls", "outside"]
    assert {fault: found[fault] for fault in faults if found[fault]} == {}, size
    assert found["tightest"] >= 13.9, (size, found)


def with_long_column(variant, pile, face_up):
    """Deal 1, with cards from the ends of the other columns, and then the stock, heaped on one."""
    position = variant.deal(1)
    while sum(card.face_up for card in position[pile]) < face_up:
        donor = max((p for p in variant.columns if p != pile), key=lambda p: len(position[p]))
        position = position.moved(donor if position[donor] else STOCK, pile)
        *beneath, top = position[pile]
        position = position.with_piles({pile: (*beneath, top.turned(up=True))})
    return position


@pytest.mark.parametrize("slug", for_each_layout())
def test_the_deal_and_a_column_of_thirteen_fit_every_screen(table, slug):
    variant = VARIANTS[slug]
    table.open(slug)
    for size in SIZES:
        assert_fits(table, size)
    assert_fits(table, ZOOMED_TO_200_PERCENT, may_scroll=True)
    table.page.evaluate("document.documentElement.dataset.on += ' left_handed'")
    for size in SIZES[::2]:
        assert_fits(table, size)
    if variant.description.rule_of(COLUMN).build and not variant.one_card_places:
        table.open_position(slug, with_long_column(variant, variant.columns[-1], 13))
        for size in SIZES:
            assert_fits(table, size)


@pytest.mark.parametrize(("slug", "rows"), [("bakers-dozen", [7, 6]), ("beleaguered-castle", [8])])
def test_an_upright_phone_has_these_rows_of_cards_at_least_40_pixels_wide(table, slug, rows):
    assert measure(table.open(slug), (360, 640))["cardWidth"] >= 40
    tops = [table.box(f"[data-slot={pile}]")["y"] for pile in VARIANTS[slug].columns]
    assert [tops.count(y) for y in sorted(set(tops))] == rows


def test_the_castle_has_two_wings_on_a_desktop(table):
    table.open("beleaguered-castle")
    left, tower, right = (table.box(card(code)) for code in ("6C", "AC", "6S"))
    assert left["y"] == tower["y"] == right["y"]
    assert (
        left["x"]
        < table.box(card("JD"))["x"]
        < tower["x"]
        < table.box(card("5D"))["x"]
        < right["x"]
    )


def test_a_very_long_pile_scrolls_under_fixed_controls_and_stays_in_reach(table):
    position = with_long_column(VARIANTS["bakers-dozen"], "t1", 36)
    table.open_position("bakers-dozen", position)
    for size in SIZES:
        assert_fits(table, size, may_scroll=True)
        for top in (card(position.top("t1")), card(position.top("t13"))):
            table.page.click(top)
            assert "selected" in table.settled().page.locator(top).get_attribute("aria-label")
            table.press("Escape").settled()
        assert not measure(table, size)["controlsOutside"]


def test_face_down_cards_close_up_before_face_up_ones(table):
    def steps(face_up):
        table.open_position("klondike", with_long_column(VARIANTS["klondike"], "t7", face_up))
        tops = [table.box(f'[data-pile=t7][data-depth="{n}"]')["y"] for n in (0, 1, 6, 7)]
        return round(tops[1] - tops[0], 1), round(tops[3] - tops[2], 1)

    (roomy_down, roomy_up), (down, up), (last_down, last_up) = steps(2), steps(7), steps(16)
    assert last_down < down < roomy_down
    assert last_up < up == roomy_up


def test_large_print_is_larger(table):
    rank_size = "c => parseFloat(getComputedStyle(c, '::before').fontSize)"
    usual = table.open().page.locator(card("AD")).evaluate(rank_size)
    assert (
        table.choose("Large print").open().page.locator(card("AD")).evaluate(rank_size)
        > usual * 1.3
    )
    for size in SIZES:
        assert_fits(table, size, may_scroll=True)


def test_the_left_handed_layout_swaps_sides_and_new_deal_stays_away_from_undo(table):
    def offsets():
        undo, new_deal = (table.control(name).bounding_box()["x"] for name in ("Undo", "New deal"))
        return undo - new_deal, table.box("[data-slot=f1]")["x"] - table.box("[data-slot=t4]")["x"]

    table.open()
    assert min(offsets()) > 300
    table.choose("Left-handed layout").open()
    assert max(offsets()) < -300


def covered_by(table, selector, others):
    return table.page.locator(others).evaluate_all(
        """(all, selector) => {
          const cover = document.querySelector(selector);
          const top = cover.getBoundingClientRect();
          return all.filter((one) => one !== cover).filter((one) => {
            const box = one.getBoundingClientRect();
            return box.left < top.right && top.left < box.right &&
              box.top < top.bottom && top.top < box.bottom;
          }).map((one) => one.id);
        }""",
        selector,
    )


@pytest.mark.parametrize("settings", ["", "left_handed large_print"])
def test_finish_covers_nothing_and_moves_no_control(table, settings):
    page = table.open("beleaguered-castle").page
    page.evaluate("on => document.documentElement.dataset.on += ` ${on}`", settings)
    boxes = "(all) => all.map((control) => control.getBoundingClientRect().toJSON())"
    for clicks in ([], [card("JD")]):  # the sibling game is named; then a click is refused
        table.click(*clicks).settled()
        for size in [(320, 568), (568, 320), (704, 900), (900, 700), (1200, 800), *SIZES]:
            before = table.resize(size).page.eval_on_selector_all(".control", boxes)
            page.evaluate("finish.hidden = false")
            assert page.eval_on_selector_all(".control", boxes) == before, size
            others = ".control, .card, #score span, #notice > *"
            assert covered_by(table, "#finish", others) == [], size
            page.evaluate("finish.hidden = true")
    assert table.notice.locator("strong").inner_text()


@pytest.mark.parametrize("slug", ["golf", "tripeaks", "pyramid", "klondike"])
def test_no_moves_left_covers_neither_the_stock_nor_the_waste(table, slug):
    position = position_of(slug, t1="9C", w="5H", redeals=2 * (slug == "pyramid"))
    expect(table.open_position(slug, position, "stuck").page.locator("#stuck")).to_be_visible()
    for size in SIZES:
        assert_fits(table, size)
        assert covered_by(table, "#stuck", "[data-slot=s], [data-slot=w]") == [], size
