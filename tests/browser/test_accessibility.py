"""Every page passes axe-core, and every card can be read."""

import re

import pytest
from playwright.sync_api import expect

from tests import soak
from tests.browser.axe import assert_accessible, assert_accessible_on_each_screen
from tests.browser.table import card, slot
from tests.http_player import Player
from tests.positions import position_of, up_to
from tests.representatives import for_each_kind_of_pile
from tests.server import LightServer, wait_for
from variants import seeds

COLOURS = """() => {
  const styles = [...document.querySelectorAll(".card")].map((c) => getComputedStyle(c));
  return ["color", "backgroundColor"].map((p) => [...new Set(styles.map((s) => s[p]))]);
}"""


def visit(table, url):
    table.page.goto(url)
    if url == "/" and not soak.IS_FULL:  # each entry has the same markup
        table.page.eval_on_selector_all(".entry", "a => a.slice(6).map(s => s.remove())")


@pytest.mark.soak
def test_every_page(table):
    visit(table, "/")
    assert_accessible_on_each_screen(table)
    game = table.open().click(card("5S"), card("6S")).settled().page.url
    for url in [
        *("/", "/games/", f"{game}delete/", "/settings/", "/rules/beleaguered-castle/"),
        *("/stats/bakers-dozen/", "/challenges/", "/puzzles/mistakes/"),
        *(
            f"{game}review/",
            "/play/freecell/position/",
            "/accounts/",
            "/accounts/delete/",
            "/accounts/password_reset/",
        ),
        *("/nowhere/", "/play/bakers/", "/play/bakers-dozen/0/"),
        *("/accounts/login/", "/accounts/signup/?next=/accounts/"),
    ]:
        visit(table, url)
        assert_accessible_on_each_screen(table)
    table.sign_up("not a name!")
    expect(table.page.get_by_text("with no spaces")).to_be_visible()
    assert_accessible_on_each_screen(table)
    table.sign_up("axe")
    table.page.wait_for_url("/accounts/")
    table.page.goto("/accounts/password_change/")
    assert_accessible_on_each_screen(table)
    table.page.context.clear_cookies(name="csrftoken")
    table.page.evaluate("document.querySelector('main form').submit()")
    expect(table.page.get_by_role("heading", name="expired")).to_be_visible()
    assert_accessible_on_each_screen(table)


@pytest.mark.soak
@pytest.mark.usefixtures("with_solver")
def test_every_state_of_the_table(table):
    table.open("beleaguered-castle", 37)
    assert_accessible_on_each_screen(table)
    assert_accessible_on_each_screen(table.open().click(card("7H"), card("9S")).settled())
    expect(table.press("h").board).to_have_attribute("data-hint", re.compile("."), timeout=300_000)
    assert_accessible_on_each_screen(table)
    for opener in ("switcher", "deal-sheet", "site-menu"):
        table.page.click(f"[popovertarget={opener}]")
        assert_accessible_on_each_screen(table)
        table.press("Escape")
    for key in "?f":
        assert_accessible_on_each_screen(table.press(key))
        table.press("Escape")
    homes = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("QH"), "f4": up_to("KS")}
    assert_accessible_on_each_screen(
        table.open_position("bakers-dozen", position_of("bakers-dozen", t1="KH", **homes))
    )
    assert_accessible_on_each_screen(table.click(card("KH"), slot("f3")).settled())
    table.open_position("bakers-dozen", position_of("bakers-dozen", t1="AC 2S 7H", t2="8D"))
    assert_accessible_on_each_screen(table.click(card("7H"), card("8D")).settled())


@pytest.mark.soak
@pytest.mark.parametrize("slug", for_each_kind_of_pile())
def test_every_kind_of_pile(table, slug):
    assert_accessible_on_each_screen(table.open(slug))


def luminance(colour):
    parts = [int(part) / 255 for part in colour[4:-1].split(",")]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("settings", [(), ("Four-colour suits",)])
@pytest.mark.soak
def test_every_ink_has_contrast_on_every_tint(table, settings):
    table.choose("Highlight needed cards", *settings).open()
    table.click(card("5S"), card("6S"), card("9S")).settled()
    inks, tints = table.page.evaluate(COLOURS)
    assert (len(inks), len(tints)) == (4 if settings else 2, 4)
    assert all((luminance(t) + 0.05) / (luminance(i) + 0.05) >= 4.5 for i in inks for t in tints)


def test_forced_colours_keep_the_faces_the_spaces_and_the_selection(table):
    table.page.emulate_media(forced_colors="active")
    table.open().click(card("5H")).settled()
    expect(table.page.locator(card("5H"))).to_have_css("color", "rgb(184, 18, 43)")
    expect(table.page.locator(card("5H"))).not_to_have_css("box-shadow", "none")
    expect(table.page.locator(card("6S"))).to_have_css("outline-style", "dashed")
    expect(table.page.locator(slot("f1"))).to_have_css("border-top-style", "solid")


@pytest.mark.soak
def test_the_pages_for_password_resets_solutions_and_refusals(new_table, tmp_path):
    with LightServer(tmp_path, EMAIL_URL="consolemail://", PYTHONUNBUFFERED="1").start() as site:
        table = new_table(site=site)
        Player(site, "golf").sign_up("ada", email="a@b.org")
        table.page.goto("/accounts/password_reset/")
        assert_accessible(table)
        table.page.get_by_label("Email").fill("a@b.org")
        table.press("Enter").page.wait_for_url("**/login/")
        wait_for(lambda: "/accounts/reset/" in site.log.read_text())
        table.page.goto(re.search(r"/accounts/reset/\S+", site.log.read_text())[0])
        expect(table.page.locator("[name=new_password1]")).to_be_visible()
        assert_accessible(table)

        page = table.open("golf", next(iter(seeds.winnable_deals("golf")))).page
        table.control("Menu").click()
        table.control("Show me a win").click()
        page.wait_for_url("**/solution/")
        assert_accessible(table)
        site.query("UPDATE games_game SET position = '{}'")
        page.goto(page.url.removesuffix("solution/"))
        expect(page.get_by_role("heading", name="cannot be read")).to_be_visible()
        assert_accessible(table)
