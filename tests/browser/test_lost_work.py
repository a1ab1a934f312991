"""Moves and settings outlast another device, another tab, a refusal and a lost connection."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table import card, is_post
from tests.browser.test_cut_off import KEPT, cut_off, new_tab
from tests.http_player import Player
from tests.positions import inputs_for
from tests.server import PASSWORD
from tests.soak import rounds

pytestmark = pytest.mark.soak

FIRST, MINE, THEIRS = "t2-t4", "t1-f", "t3-t5"
WAITING = "Moves are waiting in this browser"


def on_another_device(table, *inputs):
    player = Player(table.server)
    player.cookies.load({c["name"]: c["value"] for c in table.page.context.cookies()})
    player.url, player.game = urlsplit(table.page.url).path, table.game_id
    player.revision = table.page.locator("#game").get_attribute("data-revision")
    player.send(*inputs)


def move_offline(table):
    table.open().click(card("5S"), card("6S")).settled()
    cut_off(table).click(card("AD"), '[data-slot="f2"]')
    expect(table.page.get_by_text(KEPT)).to_be_visible()
    return table


def stored(table):
    return table.page.evaluate("Object.keys(localStorage)")


def test_the_page_keeps_the_whole_line_from_replies_that_hold_only_its_end(table):
    table.open()
    for inputs in (
        ["click t2", "click t4"],
        ["click t3", "click t5"],
        ["undo"],
        ["safe"],
        ["click t3"],
    ):
        table.send(*inputs).settled()
    game = table.page.locator("#game")
    assert game.get_attribute("data-known") == "2"
    joined = game.get_attribute("data-seen")
    table.page.reload()
    assert game.get_attribute("data-seen") == joined


def test_a_selection_on_another_device_costs_no_move(table):
    on_another_device(move_offline(table), "click t3")
    table.page.context.set_offline(False)
    assert (table.steps, stored(table)) == ([FIRST, MINE], [])


@pytest.mark.parametrize(
    ("choice", "line", "copies"),
    [("Use my moves", MINE, 0), ("Keep the saved game", THEIRS, 0), ("Keep both", MINE, 1)],
)
def test_the_player_chooses_between_lines_that_differ(table, choice, line, copies):
    on_another_device(move_offline(table), inputs_for("bakers-dozen", 1, [FIRST, THEIRS])[1])
    table.page.context.set_offline(False)
    expect(table.page.get_by_text("They lead to move 2.")).to_be_visible()
    table.page.reload()  # with no choice made
    expect(table.control(choice)).to_be_visible()
    assert table.steps == [FIRST, THEIRS]
    if copies:
        assert_accessible(table)
    table.control(choice).click()
    expect(table.control(choice)).to_be_hidden()
    assert (table.steps, stored(table)) == ([FIRST, line], [])
    table.page.goto("/games/")
    expect(table.page.locator(".tile")).to_have_count(1 + copies)


def test_two_tabs_that_are_cut_off_each_keep_their_moves(table):
    table.open().click(card("5S"), card("6S")).settled()
    other, address = new_tab(table, table.page.url).settled(), table.page.url
    for tab, clicks in [
        (table, [card("AD"), '[data-slot="f2"]']),
        (other, [card("9S"), card("TC")]),
    ]:
        tab.page.route("**/games/**", lambda route: route.abort())
        tab.click(*clicks).page.goto("/healthz")
    table.page.unroute_all()
    table.page.goto(address)
    expect(table.control("Keep both")).to_be_visible()
    assert table.steps in ([FIRST, MINE], [FIRST, THEIRS])


@pytest.mark.parametrize("status", rounds([403], [400, 403, 404]))
def test_refused_moves_wait_on_the_home_page_and_are_sent_from_the_game(table, status):
    refuse = lambda route: route.fulfill(status=status) if is_post(route) else route.continue_()  # noqa: E731
    table.open().page.route("**/play/**", refuse)
    table.send("click t2", "click t4")
    expect(table.page.get_by_text("The unsent moves stay")).to_be_visible()
    table.page.unroute_all()
    table.page.goto("/")
    expect(table.page.get_by_text(WAITING)).to_be_visible()
    table.page.get_by_role("link", name="Dozen, deal 1").click()
    assert table.steps == [FIRST]
    table.page.goto("/")
    expect(table.page.get_by_text(WAITING)).to_be_hidden()


def test_moves_made_after_a_login_ended_are_sent_after_the_next(table):
    table.page.goto("/accounts/signup/?next=/play/bakers-dozen/1/")
    table.sign_up("returner")
    expect(table.board).to_be_visible()
    table.click(card("5S"), card("6S")).settled().page.context.clear_cookies(name="sessionid")
    table.send("click t3", "click t5").page.locator("#halted").get_by_text(
        "Log in", exact=True
    ).click()
    table.page.get_by_label("Username").fill("returner")
    table.page.get_by_label("Password").fill(PASSWORD)
    assert table.press("Enter").steps == [FIRST, THEIRS]


def test_moves_in_a_game_that_is_gone_can_be_discarded(table):
    record = {"url": "/games/gone/", "batch": {"batch": "1", "input": ["undo"]}, "waiting": []}
    table.page.goto("/healthz")
    table.page.evaluate("(text) => localStorage.setItem('unsent:gone', text)", json.dumps(record))
    table.page.goto("/")
    table.control("Discard the moves").click()
    expect(table.page.get_by_text(WAITING)).to_be_hidden()
    assert stored(table) == []


def test_time_played_offline_from_the_first_move_is_kept_for_a_later_page(new_table):
    table = new_table()
    table.page.clock.install()
    cut_off(table.open()).click(card("5S"), card("6S"))
    table.page.clock.run_for(100_000)  # more than the server allows for a slow request
    table.click(card("AD"), '[data-slot="f2"]').page.goto("about:blank")
    table.page.context.set_offline(False)
    assert table.open().steps == [FIRST, MINE]
    assert int(table.page.locator("#game").get_attribute("data-elapsed")) >= 100_000


def saved_settings(table):
    """As the server draws them, with no script."""
    return table.page.request.get("/").text().splitlines()[1]


@pytest.mark.parametrize("has_script", [True, False])
@pytest.mark.parametrize("where", ["/settings/", "/play/bakers-dozen/1/"])
def test_an_older_tab_stores_only_what_was_changed_in_it(new_table, where, has_script):
    older = new_table(java_script_enabled=has_script)
    older.page.goto(where)
    new_tab(older, "/healthz").choose("Wine", "Sound", "Show the clock").page.close()
    if "play" in where:
        older.control("Table settings").click()
    with older.page.expect_response(lambda response: response.request.method == "POST"):
        older.page.get_by_label("Large print").check()
        if "settings" in where or not has_script:
            older.control("Save" if "settings" in where else "Keep these").click()
    root = saved_settings(older)
    assert all(word in root for word in ("wine", "sound", "large_print"))
    assert "show_clock" not in root


def test_a_setting_changed_offline_at_the_table_is_sent_by_a_later_page(table):
    cut_off(table.open()).control("Table settings").click()
    table.page.get_by_label("Wine").check()
    expect(table.page.get_by_text("Not saved yet")).to_be_visible()
    table.page.goto("about:blank")
    table.page.context.set_offline(False)
    table.page.goto("/rules/golf/")
    expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")
    table.page.wait_for_function("() => !localStorage.length")
    assert "wine" in saved_settings(table)


def test_settings_saved_offline_on_their_page_are_sent_when_it_is_back(table):
    table.page.goto("/settings/")
    for label in ("Dark", "Show the clock"):
        cut_off(table).page.get_by_label(label).click()
    table.control("Save").click()
    expect(table.page.get_by_text("Not saved yet")).to_be_visible()
    table.page.context.set_offline(False)
    expect(table.page.get_by_text("Not saved yet")).to_be_hidden()
    root = saved_settings(table)
    assert "dark" in root
    assert "show_clock" not in root


def test_a_setting_waits_for_the_clicks_that_were_made_before_it(table):
    move_offline(table).control("Table settings").click()
    table.page.get_by_label("Autoplay").check()
    table.page.context.set_offline(False)
    table.page.wait_for_function("() => !localStorage.length")
    assert table.steps == [FIRST, MINE]
    assert "autoplay" in saved_settings(table)


def test_an_unsolved_puzzle_is_there_on_return_until_next_puzzle(table):
    table.page.goto("/puzzles/")
    first = table.page.url
    assert table.page.goto("/puzzles/").url == first
    table.control("Next puzzle").click()
    expect(table.page).not_to_have_url(first)
