"""The table on a phone, in German, whose words are the longest."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table import card, slot
from tests.browser.test_fit import MEASURE, assert_fits, covered_by, with_long_column
from tests.positions import position_of, up_to
from variants import VARIANTS

UPRIGHT, NARROW, SIDEWAYS = (390, 664), (320, 568), (844, 390)

RANK_SIZE = "(card) => parseFloat(getComputedStyle(card, '::before').fontSize)"
SHADOW_SIZE = "(card) => parseFloat(getComputedStyle(card).boxShadow.split(' ').at(-2))"
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
SAY = """(text) => {
  const bubble = Object.assign(document.createElement("strong"), { textContent: text });
  document.getElementById("notice").replaceChildren(bubble);
}"""
LONG_HINT = (
    "Kreuz-Dame und 2 weitere auf den Herz-König in Spalte 10, um dort zu graben, wo die meisten "
    "Karten verdeckt liegen. Der Solver hat dafür unter die verdeckten Karten geschaut."
)
# The cards that are behind the result or off the felt, at any of several moments of their wheel.
HIDDEN_IN_THE_WHEEL = """() => {
  const [panel, felt] = [won, board].map((part) => part.getBoundingClientRect());
  const wheels = document.getAnimations().filter(({ effect }) => effect.getKeyframes().length > 30);
  for (const other of document.getAnimations()) if (!wheels.includes(other)) other.finish();
  const hidden = wheels.filter((wheel, n) => {
    const { delay, duration } = wheel.effect.getTiming();
    wheel.currentTime = delay + duration * (0.08 + (0.84 * n) / wheels.length);
    const { left, right, top, bottom } = wheel.effect.target.getBoundingClientRect();
    const isBehind =
      left < panel.right && panel.left < right && top < panel.bottom && panel.top < bottom;
    return isBehind || left < felt.left - 8 || right > felt.right + 8 || top < felt.top - 8;
  });
  return [wheels.length, hidden.length];
}"""
CUT_OFF = """() => [panel, teaching].filter((part) => part.scrollHeight > part.clientHeight + 1)
  .concat(begin.getBoundingClientRect().bottom > innerHeight ? [begin] : [])
  .map((part) => part.id)"""


@pytest.fixture
def phone(phone):
    cookie = {"name": "django_language", "value": "de", "url": phone.server.url}
    phone.page.context.add_cookies([cookie])
    return phone


def test_one_tap_plays_an_ace_but_a_hold_or_the_mouse_only_picks_up(phone):
    selected = phone.open().page.locator("[data-selected]")
    phone.hold(card("5S"))
    assert phone.steps == []
    expect(selected).to_have_attribute("data-card", "5S")
    assert phone.press("Escape").settled().click(card("9H")).steps == []
    phone.press("Escape").settled()
    release = phone.hold_requests()
    assert phone.tap(card("AD")).piles["f2"] == "AD"  # before the server has answered
    release()
    assert phone.steps == ["t1-f"]


def test_select_then_place_is_a_setting(phone):
    page = phone.open().page
    page.tap(".settings-button")
    with page.expect_response(re.compile("/settings/table/")):
        page.get_by_label("Zum Spielen antippen").uncheck()
    assert phone.press("Escape").tap(card("AD")).steps == []
    assert phone.tap(slot("f2")).steps == ["t1-f"]


@pytest.mark.parametrize("slug", ["spider", "forty-thieves"])
def test_ten_columns_use_the_height_with_large_ranks(phone, slug):
    phone.open(slug)
    felt, lowest = phone.box("#felt"), phone.box(slot("t10"))
    assert lowest["y"] + lowest["height"] > felt["y"] + 0.7 * felt["height"]
    assert phone.page.evaluate(MEASURE)["cardWidth"] > 48
    assert (
        min(phone.page.locator(".card[data-card]").evaluate_all(f"a => a.map({RANK_SIZE})")) >= 21
    )


def test_a_long_column_takes_room_only_from_the_one_opposite(phone):
    position = with_long_column(VARIANTS["spider"], "t1", 20)
    assert_fits(phone.open_position("spider", position), UPRIGHT)
    opposite, *others = (phone.box(slot(f"t{n}"))["y"] for n in range(6, 11))
    assert len(set(others)) == 1
    assert opposite > others[0] + 100


def test_columns_too_long_for_two_rows_lie_in_one_until_they_are_much_shorter(phone):
    def rows():
        return len({phone.box(slot(f"t{n}"))["y"] for n in (1, 10)})

    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    homes = {f"f{n}": up_to("KH") for n in range(1, 5)}
    position = position_of("spider", t1=f"{run} {run}", t6=f"5C {run}", t2="9D", **homes)
    page = phone.open_position("spider", position).page
    expect(page.locator("#play")).to_have_attribute("data-unfolded", "")
    assert_fits(phone, UPRIGHT)
    assert rows() == 1
    assert max(page.locator(".card").evaluate_all(f"a => a.map({SHADOW_SIZE})")) <= 3

    phone.send(f"move {position['t6'][1].id} t3").settled()  # two rows would fit again
    page.evaluate(NEXT_FRAME)
    assert rows() == 1
    phone.send(f"move {position['t1'][12].id} t4").settled()
    expect(page.locator("#play")).not_to_have_attribute("data-unfolded", "")
    assert rows() == 2


def test_rows_of_thirteen_have_large_ranks(phone):
    ranks = phone.open("gaps").page.locator(".card").evaluate_all(f"a => a.map({RANK_SIZE})")
    assert min(ranks) >= 18


def test_la_belle_lucie_fits_sideways_with_a_fan_of_thirteen(phone):
    position = with_long_column(VARIANTS["la-belle-lucie"], "t18", 13)
    assert_fits(phone.open_position("la-belle-lucie", position), SIDEWAYS)


def test_the_bar_has_room_and_no_message_covers_a_card(phone):
    page = phone.open("spider").page
    parts = ".control, #score span, #pause, #notice > *, .card"
    for size in ((900, 700), (1160, 700), NARROW, SIDEWAYS, UPRIGHT):
        phone.resize(size)
        for part in ("#points", "#moves", "#goal", "#deal-again", "#restart", "#check", "#undo"):
            assert covered_by(phone, part, parts) == [], (size, part)
    assert min(page.locator(".control").evaluate_all("a => a.map((c) => c.offsetWidth)")) >= 44
    assert_accessible(phone)

    stock = phone.box(slot("s"))
    page.evaluate(SAY, LONG_HINT[:70])
    assert phone.box(slot("s")) == stock
    page.evaluate(SAY, LONG_HINT)
    for size in (NARROW, SIDEWAYS, UPRIGHT):
        assert covered_by(phone.resize(size), "#notice strong", parts) == [], size

    page.context.set_offline(True)
    expect(phone.send("click s", "click s").page.locator("#one-turn")).to_be_visible()
    for size in (NARROW, SIDEWAYS, UPRIGHT):
        assert covered_by(phone.resize(size), "#offline", ".card, .control") == [], size
    page.evaluate("offline.hidden = true, halted.hidden = false")
    assert covered_by(phone, "#halted", ".card, .control") == []


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_the_wheel_of_a_win_turns_clear_of_the_result(phone, size):
    homes = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("QH"), "f4": up_to("KS")}
    phone.resize(size).open_position("klondike", position_of("klondike", t1="KH", **homes))
    expect(phone.page.locator("#stock-count")).to_have_text("0")  # with no word of redeals
    expect(phone.page.locator(slot("f1"))).not_to_have_css("box-shadow", "none")  # its mat
    phone.page.evaluate(
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...how) {
            const animation = animate.apply(this, how);
            animation.pause();
            return animation;
          };
        }"""
    )
    phone.with_motion().tap(card("KH")).settled()
    assert phone.page.evaluate(HIDDEN_IN_THE_WHEEL) == [52, 0]


def test_a_lesson_shows_all_its_text(phone):
    page = phone.page
    page.goto("/learn/spider/?at=999")
    expect(page.locator(".pile-number")).to_have_text([str(n) for n in range(1, 11)])
    page.evaluate("(text) => teaching.append(text)", LONG_HINT)
    for size in (NARROW, SIDEWAYS, UPRIGHT):
        assert phone.resize(size).page.evaluate(CUT_OFF) == [], size
    assert_accessible(phone)
