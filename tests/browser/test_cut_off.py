"""With no connection, clicks outlast the page, and what waits looks as if it waits."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, card, is_post, slot
from tests.positions import WINS, inputs_for
from tests.server import LightServer

pytestmark = pytest.mark.soak

KEPT = "Your clicks are kept"


def cut_off(table):
    table.page.context.set_offline(True)
    return table


def drag(table, source, target):
    mouse = table.page.mouse
    mouse.move(*table.point(source))
    mouse.down()
    mouse.move(*table.point(target), steps=4)
    mouse.up()


def waiting(table):
    return table.page.eval_on_selector_all(
        "[data-waiting]", "(all) => all.map((b) => b.dataset.card ?? b.id).sort()"
    )


def new_tab(table, address):
    tab = Table(table.page.context.new_page(), table.server)
    tab.page.goto(address)
    return tab


@pytest.mark.parametrize("earlier", [[], ["t3-t5"]], ids=["first move", "later move"])
def test_moves_made_offline_are_delivered_once_after_the_tab_is_closed(new_table, earlier):
    table = new_table(service_workers="allow").open()
    table.page.evaluate("navigator.serviceWorker.ready")
    if earlier:
        table.click(card("9S"), card("TC")).settled()
    cut_off(table).click(card("5S"), card("6S"), card("AD"), slot("f2"))
    expect(table.page.get_by_text(KEPT)).to_be_visible()
    spare = table.page.context.new_page()
    table.page.close()
    spare.context.set_offline(False)
    for _ in range(2):
        tab = new_tab(table, "/play/bakers-dozen/")
        assert tab.steps == [*earlier, "t2-t4", "t1-f"]
        assert "another tab" not in tab.notice.inner_text()
    assert tab.page.evaluate("localStorage.length") == 0


def test_a_move_whose_reply_was_lost_is_not_made_again_after_a_reload(table):
    def lose_the_reply(route):
        if not is_post(route):
            return route.continue_()
        route.fetch()
        return route.abort()

    table.open("golf").page.route("**/play/**", lose_the_reply)
    table.click(slot("s"))
    expect(table.page.get_by_text(KEPT)).to_be_visible()
    table.page.reload()
    assert table.steps == ["deal"]


def test_a_reload_while_cut_off_shows_our_page_which_comes_back_by_itself(new_table, tmp_path):
    with LightServer(tmp_path).start() as site:
        table = new_table(site=site, service_workers="allow").open()
        table.page.evaluate("navigator.serviceWorker.ready")
        site.stop()
        table.click(card("5S"), card("6S")).page.reload()
        expect(table.page.get_by_role("heading", name="Cannot reach the server")).to_be_visible()
        expect(table.page.get_by_text("Your last clicks are kept")).to_be_visible()
        site.start()
        assert table.steps == ["t2-t4"]


def test_a_browser_that_stores_nothing_is_not_told_that_it_does(new_table):
    table = new_table()
    table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    cut_off(table.open()).click(card("5S"))
    expect(table.page.get_by_text("Leave this tab open")).to_be_visible()
    expect(table.page.get_by_text(KEPT)).to_be_hidden()


def test_every_tap_shows_and_an_unjudged_drop_is_not_drawn_as_made(table):
    cut_off(table.open()).click(card("5S"), card("6S"))
    expect(table.page.get_by_text(KEPT)).to_be_visible()
    drag(table, card("9S"), card("5S"))  # onto a pile that the server has not seen as it is now
    table.press("u").click(card("AD"))
    assert table.piles["t3"].endswith("9S")
    assert waiting(table) == ["5S", "6S", "9S", "AD", "undo"]
    table.page.context.set_offline(False)
    assert (table.steps, waiting(table)) == ([], [])


def test_only_one_turn_of_the_stock_waits(table):
    cut_off(table.open("golf")).click(slot("s"))
    expect(table.page.get_by_text(KEPT)).to_be_visible()
    table.click(*[slot("s")] * 3)
    expect(table.page.get_by_text("Only one turn of the stock can wait")).to_be_visible()
    table.page.context.set_offline(False)
    assert table.steps == ["deal"]


def test_restart_after_a_win_moves_the_whole_page_to_the_new_attempt(table):
    deal, line = WINS["golf"]
    table.open("golf", deal).send(*inputs_for("golf", deal, line))
    won = table.settled().game_id
    table.control("Restart").click()
    assert table.settled().click(slot("s")).steps == ["deal"]
    assert table.server.steps(won) == line
    assert table.game_id in table.page.url.replace("-", "")
    share = table.page.locator('[data-of-game="share/"]')
    assert table.game_id in share.get_attribute("href").replace("-", "")


def test_a_viewer_that_cannot_step_says_so_and_stays_put(table):
    table.open().click(card("5S"), card("6S"), card("9S"), card("TC")).settled()
    address = table.page.url
    table.page.goto(f"{address}share/")
    table.control("Make a replay link").click()
    viewer = new_tab(table, table.page.get_by_label("Link to the replay").input_value())
    slider = viewer.page.locator("#slider")
    expect(viewer.press("ArrowRight").page.locator("#caption")).to_contain_text("Move 1 of")

    cut_off(viewer)
    slider.fill("2")
    expect(viewer.page.get_by_text("Cannot reach the server")).to_be_visible()
    expect(slider).to_have_value("1")
    viewer.page.context.set_offline(False)
    table.control("Withdraw the link").click()
    expect(table.control("Make a replay link")).to_be_visible()
    viewer.control("Next").click()
    expect(viewer.page.get_by_text("can no longer be shown")).to_be_visible()
    expect(viewer.page.get_by_text("Cannot reach the server")).to_be_hidden()
    expect(slider).to_have_value("1")


def test_a_tap_outside_closes_a_sheet_where_the_browser_would_not(phone):
    table = phone.open()
    table.page.evaluate("document.getElementById('site-menu').popover = 'manual'")
    table.control("Menu").tap()
    expect(table.page.locator("#site-menu")).to_be_visible()
    table.page.touchscreen.tap(20, 500)
    expect(table.page.locator("#site-menu")).to_be_hidden()
    assert table.page.locator("[data-selected]").count() == 0
