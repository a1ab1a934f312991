import re
import time
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser import lines
from tests.browser.table import as_seen, card, clicks_for, slot
from tests.positions import WINS, after, position_of, up_to
from tests.representatives import for_each_kind_of_move
from tests.soak import rounds
from variants import VARIANTS
from variants.assists.finishing import finishing_moves

SMALL = (800, 560)  # with no GPU, a whole game is mostly the time to paint it


@pytest.mark.soak
@pytest.mark.parametrize(
    "slug", dict.fromkeys(["bakers-dozen", "klondike", *for_each_kind_of_move()])
)
def test_a_game_is_won_by_clicks(table, slug):
    deal, line = WINS[slug]
    lines.play(table.resize(SMALL).open(slug, deal), slug, deal, line, table.click)
    expect(table.board).to_have_attribute("data-status", "won")
    assert table.piles == dict.fromkeys(VARIANTS[slug].slots, "") | as_seen(after(slug, deal, line))
    moves = sum(not move.endswith("-fx13") for move in line)  # a finished suit leaves by itself
    expect(table.page.locator("#won")).to_contain_text(f"in {moves} moves")


def test_a_win_outlasts_a_reload_and_leads_to_the_next_game(table):
    deal, line = WINS["golf"]
    table.open_after("golf", deal, line).page.reload()
    expect(table.page.locator("#won")).to_contain_text(f"in {len(line)} moves")
    table.control("Next game").click()
    expect(table.page.locator("#moves b")).to_have_text("0")
    assert int(table.board.get_attribute("data-deal")) != deal
    expect(table.board).to_have_attribute("data-status", "playing")


def test_the_first_click_gives_the_game_its_address_and_back_returns_to_it(table):
    table.open().click(card("5S"), card("6S")).settled()
    assert re.search(r"/games/[0-9a-f-]{36}/$", table.page.url)
    played = table.piles
    table.page.get_by_role("link", name="Patience").click()
    table.page.wait_for_url("/")
    table.page.go_back()
    assert table.piles == played


def test_a_double_click_sends_a_card_home(table):
    table.open().page.dblclick(card("AD"))
    assert table.steps == ["t1-f"]


def test_a_triple_click_sends_one_card_and_loses_none(table):
    table.open().page.mouse.click(*table.point(card("AD")), click_count=3)
    assert table.steps == ["t1-f"]
    assert len(" ".join(table.piles.values()).split()) == 52


@pytest.mark.parametrize(("gap", "steps"), [(0.1, ["t7-w"]), (0.3, ["t7-w", "t7-w"])])
def test_a_double_click_plays_one_card_but_two_quick_clicks_play_two(table, gap, steps):
    box = table.open("golf", 5).box(card("8C"))
    session, now = table.devtools(), time.time()
    for clicks in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": box["x"] + 20, "y": box["y"] + 20, "timestamp": now + clicks * gap}
            event = {"type": kind, "button": "left", "clickCount": clicks}
            session.send("Input.dispatchMouseEvent", event | where)
    assert table.steps == steps


def test_a_refusal_is_shown_and_announced(table):
    table.open().click(card("7H"), card("9S"))
    expect(table.notice).to_have_text("The 7 of hearts goes on an 8.")
    expect(table.announcer).to_contain_text("The 7 of hearts goes on an 8.")


def test_undo_redo_and_restart(table):
    dealt = table.open().piles
    played = table.click(card("5S"), card("6S")).settled().piles
    expect(table.page.locator("#moves")).to_have_text("1 move")
    for control, expected in [("Undo", dealt), ("Redo", played), ("Restart", dealt)]:
        table.control(control).click()
        assert table.settled().piles == expected


def test_no_moves_left_offers_a_way_back_and_covers_no_card(table):
    position = position_of("bakers-dozen", t1="AC 7S", t2="3D 7H", t3="8D")
    table.open_position("bakers-dozen", position).click(card("7H"), card("8D"))
    expect(table.board).to_have_attribute("data-status", "stuck")
    expect(table.page.get_by_role("heading", name="No moves are left.")).to_be_visible()
    felt, panel = table.resize((390, 664)).at_rest().box("#felt"), table.box("#stuck")
    assert felt["y"] + felt["height"] <= panel["y"]
    table.control("Take a move back").press("Enter")
    expect(table.board).to_have_attribute("data-status", "playing")
    expect(table.board.locator(":focus")).to_have_count(1)


def test_finish_appears_with_the_move_that_allows_it(table):
    homes = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("TH"), "f4": up_to("QS")}
    position = position_of("bakers-dozen", t1="KH JH QH", t2="KS", **homes)
    table.with_motion().open_position("bakers-dozen", position)
    expect(table.control("Finish")).to_be_hidden()
    table.click(card("QH"), card("KS")).control("Finish").click()
    expect(table.board).to_have_attribute("data-status", "won")
    assert table.page.evaluate("document.getAnimations().length") >= 52
    table.control("Undo").click()  # the celebration blocks nothing
    expect(table.board).to_have_attribute("data-status", "playing")


def test_draw_three_fans_the_top_three_of_the_waste(table):
    table.open("klondike-draw-3").click(slot("s"), slot("s")).settled()
    xs = [table.box(card(code))["x"] for code in table.piles["w"].split()]
    assert xs[0] == xs[3] < xs[4] - 20 < xs[5] - 40


@pytest.mark.parametrize("pace", [1, 0.02], ids=["smooth", "slides lag behind timers"])
def test_fast_clicks_on_the_stock_each_turn_a_card(new_table, pace):
    table = new_table(SMALL).with_motion().open("klondike").at_rest()
    box = table.box(slot("s"))
    session = table.devtools()
    session.send("Animation.setPlaybackRate", {"playbackRate": pace})
    for _ in range(10):
        table.page.mouse.click(box["x"] + box["width"] - 5, box["y"] + 20)
        table.page.wait_for_timeout(30)
    assert table.steps == ["deal"] * 10


def test_going_to_a_typed_deal_and_switching_variant(table):
    played = table.open().click(card("5S"), card("6S")).settled().piles
    table.page.get_by_role("button", name="switch game").click()
    table.page.get_by_role("link", name="Beleaguered Castle", exact=True).click()
    table.page.get_by_role("button", name=re.compile(r"^Deal \d")).click()
    table.page.get_by_label("Deal number").fill(" #11,982 ")
    table.press("Enter")
    expect(table.board).to_have_attribute("data-deal", "11982")
    assert table.piles == as_seen(VARIANTS["beleaguered-castle"].deal(11982))
    table.page.goto("/play/bakers-dozen/")
    assert table.piles == played


@pytest.mark.soak
def test_a_game_is_won_with_javascript_off(new_table):
    table = new_table(SMALL, java_script_enabled=False)
    deal, line = WINS["bakers-dozen"]
    variant = VARIANTS["bakers-dozen"]
    end = next(n for n in count() if finishing_moves(variant, after(variant.slug, deal, line[:n])))
    start = rounds(end - 3, 0)
    table.open_after(variant.slug, deal, line[:start])
    for clicks in list(clicks_for(variant.slug, deal, line))[start:end]:
        for selector in clicks:
            with table.page.expect_navigation():
                table.click(selector)
    table.control("Finish").click()
    expect(table.board).to_have_attribute("data-status", "won")


def test_a_refusal_and_undo_with_javascript_off(new_table):
    table = new_table(java_script_enabled=False).open()
    for selector in (card("5S"), slot("f4")):
        table.page.click(selector)
    expect(table.notice).to_have_text("The foundation needs the Ace of spades first.")
    table.page.click(card("6S"))
    table.control("Undo").click()
    expect(table.page.locator(card("5S"))).to_have_attribute("data-pile", "t2")


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_a_press_that_closes_a_sheet_does_nothing_else(new_table, gesture):
    table = new_table(has_touch=True).open("klondike")
    press = getattr(table, gesture)
    for beneath in (slot("s"), "#undo"):
        press(slot("s")).settled()
        steps = table.steps
        press(".deal-number", beneath)
        expect(table.page.locator("#deal-sheet")).to_be_hidden()
        assert table.steps == steps
        expect(table.page.locator("#moves b")).to_have_text(str(len(steps)))
    assert table.steps == ["deal", "deal"]
