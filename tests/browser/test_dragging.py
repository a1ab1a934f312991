import pytest
from playwright.sync_api import expect

from tests.browser.table import card, place, slot
from tests.positions import WINS
from tests.representatives import covering, for_each_layout, for_each_mechanic
from tests.soak import only_in_full, rounds
from variants import VARIANTS
from variants.assists.gestures import options_by_card
from variants.position import kind_of
from variants.rules.safe_cards import forced_move


def drag(table, selector, to, *, release=True):
    table.page.mouse.move(*table.point(selector))
    table.page.mouse.down()
    table.page.mouse.move(*to, steps=4)
    if release:
        table.page.mouse.up()


def test_a_mouse_drags_a_card(table):
    drag(table.open(), card("5S"), table.point(card("6S")))
    assert table.steps == ["t2-t4"]


def drags_in(slug):
    """From each kind of pile to each kind, empty or not, wherever a known win allows it."""
    variant, drags = VARIANTS[slug], {}
    position, spots = variant.deal(WINS[slug].deal), variant.layouts().wide.spots

    def look_of(pile):
        return kind_of(pile), spots[pile].fan, spots[pile].layer > 0

    for move in WINS[slug].line:
        movable = {} if forced_move(variant, position) else options_by_card(variant, position)
        for held, options in movable.items():
            source, count = position.locate(held)
            for option in options:
                kind = look_of(source), (*look_of(option.pile), bool(position[option.pile]))
                ends = place(position, source, count), place(position, option.pile)
                drags.setdefault(kind, (slug, position, *ends, str(option.move)))
        position = variant.play(position, move)
    return drags


@pytest.mark.soak
@only_in_full
def test_a_card_dropped_on_the_top_card_of_any_kind_of_pile_goes_there(table):
    """Every kind of pile is left and reached. A full soak tries every pair of kinds."""
    drags = {}
    for slug in sorted({*for_each_mechanic(), *for_each_layout()}):
        drags = drags_in(slug) | drags
    for kind in covering({kind: {*kind, rounds(None, kind)} for kind in drags}):
        slug, position, source, target, move = drags[kind]
        drag(table.open_position(slug, position), source, table.point(target))
        assert table.steps == [move], slug


@pytest.mark.parametrize("pointer", ["touch", "pen"])
def test_a_finger_and_a_pen_drag_a_card(phone, pointer):
    table = phone.open()
    (x, y), (to_x, to_y) = table.point(card("5S")), table.point(card("6S"))
    path = [{"x": x + (to_x - x) * n / 4, "y": y + (to_y - y) * n / 4} for n in range(5)]
    session = table.devtools()
    for stage, point in [(0, path[0]), *((1, point) for point in path[1:]), (2, path[-1])]:
        if pointer == "touch":
            kind = ("touchStart", "touchMove", "touchEnd")[stage]
            points = [point] * (stage < 2)
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            kind = ("mousePressed", "mouseMoved", "mouseReleased")[stage]
            pen = {"pointerType": "pen", "button": "left", "buttons": int(stage < 2)}
            session.send("Input.dispatchMouseEvent", {"type": kind, **point, **pen})
    assert table.steps == ["t2-t4"]


def test_a_drop_goes_to_a_legal_pile_that_it_only_clips(table):
    (wrong_x, y), (right_x, _) = table.open().point(card("9S")), table.point(card("6S"))
    drag(table, card("5S"), (wrong_x * 0.65 + right_x * 0.35, y))
    assert table.steps == ["t2-t4"]


def test_an_illegal_drop_goes_back_and_says_why(table):
    before = table.open().box(card("7H"))
    drag(table, card("7H"), table.point(card("9S")))
    expect(table.notice).to_have_text("The 7 of hearts goes on an 8.")
    assert table.box(card("7H")) == before


@pytest.mark.parametrize("let_go_over", ["6S", "5S"])
def test_escape_puts_a_dragged_card_back(table, let_go_over):
    before, end = table.open().box(card("5S")), table.point(card(let_go_over))
    drag(table, card("5S"), table.point(card("6S")), release=False)
    table.press("Escape").page.mouse.move(*end)
    assert table.box(card("5S")) == before
    table.page.mouse.up()
    expect(table.settled().page.locator("[data-selected]")).to_have_count(0)
    assert table.click(card("9S"), card("TC")).steps == ["t3-t5"]


def test_an_unsteady_click_is_still_a_click(table):
    x, y = table.open().point(card("5S"))
    drag(table, card("5S"), (x + 12, y + 9))
    assert table.click(card("6S")).steps == ["t2-t4"]


def test_a_finger_that_slides_on_the_stock_still_deals(phone):
    table = phone.open("klondike")
    x, y = table.point(slot("s"))
    session = table.devtools()
    for kind, slide in [("touchStart", 0), ("touchMove", 12), ("touchMove", 24), ("touchEnd", 0)]:
        points = [{"x": x, "y": y + slide}] * (kind != "touchEnd")
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert table.steps == ["deal"]


def test_a_reply_that_arrives_mid_drag_does_not_disturb_it(table):
    release = table.open().hold_requests()
    target = table.click(card("9S"), card("TC")).point(card("6S"))
    drag(table, card("5S"), target, release=False)
    in_hand = table.box(card("5S"))
    release()
    assert table.settled().box(card("5S")) == in_hand
    table.page.mouse.up()
    assert table.steps == ["t3-t5", "t2-t4"]


def test_a_card_uncovered_before_the_reply_stays_where_it_is_dropped(table):
    release = table.open().hold_requests()
    drag(table, card("5S"), table.point(card("6S")))
    drag(table, card("4C"), table.point(card("5H")))
    assert table.piles["t6"].endswith("5H 4C")
    release()
    assert table.steps == ["t2-t4", "t2-t6"]
