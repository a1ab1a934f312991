"""The table answers before the server does, and the server's answer wins."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser import lines
from tests.browser.table import card, slot
from tests.positions import WINS

pytestmark = pytest.mark.soak


def marked(table, state):
    selector = f"[data-{state}]"
    return sorted(e.get_attribute("data-card") for e in table.page.locator(selector).all())


def test_a_press_shows_the_selection_and_its_destinations_at_once(table):
    table.open().page.mouse.move(*table.point(card("9S")))
    table.page.mouse.down()
    assert (marked(table, "selected"), marked(table, "legal")) == (["9S"], ["TC"])


def test_a_listed_move_is_shown_and_marked_before_the_reply(table):
    release = table.open().hold_requests()
    table.click(card("5S"), card("6S"), card("9S"), card("TC"))
    assert table.piles["t4"].endswith("6S 5S")
    assert table.piles["t5"].endswith("TC 9S")
    expect(table.board).to_have_attribute("aria-busy", "true")
    predicted = table.piles
    release()
    assert table.settled().piles == predicted
    assert marked(table, "moved") == ["9S"]


def test_an_unlisted_move_waits_for_the_server(table):
    release = table.open().hold_requests()
    dealt = table.piles
    assert table.click(card("5S"), slot("f4")).piles == dealt
    release()
    assert table.settled().piles == dealt


def test_a_card_slides_and_never_backwards(table):
    table.with_motion().open().at_rest().slow_down(60)
    table.page.evaluate(
        """() => {
          const card = document.querySelector("[data-card='5S']");
          window.track = [];
          (function note() {
            // Chromium rounds its clock to 0.1 ms, so a slide can read as just before its start.
            const isMisread = card.getAnimations().some((a) => a.currentTime < 0);
            if (!isMisread) track.push(card.getBoundingClientRect().x);
            requestAnimationFrame(note);
          })();
          window.slides = 0;
          card.addEventListener("transitionrun", (e) => (slides += e.propertyName === "transform"));
        }"""
    )
    table.click(card("5S"), card("6S")).settled().at_rest()
    track = table.page.evaluate("track")
    assert track == sorted(track)
    assert track[-1] == table.box(card("6S"))["x"]
    assert table.page.evaluate("slides") == 1


def test_the_deal_is_animated_unless_motion_is_reduced(table):
    names = "[...document.querySelectorAll('.card')].map(c => getComputedStyle(c).animationName)"
    assert set(table.with_motion().open().page.evaluate(names)) == {"deal"}
    table.page.emulate_media(reduced_motion="reduce")
    still = table.open()
    assert set(still.page.evaluate(names)) == {"none"}
    assert still.click(card("5S"), card("6S")).page.evaluate("document.getAnimations()") == []


def test_a_game_is_won_by_touch(phone):
    deal, line = WINS["beleaguered-castle"]
    lines.play(
        phone.open("beleaguered-castle", deal),
        "beleaguered-castle",
        deal,
        line,
        phone.move_by_touch,
    )
    expect(phone.board).to_have_attribute("data-status", "won")


def test_a_double_tap_sends_a_card_home(phone):
    table = phone.open()
    x, y = table.point(card("AD"))
    session = table.devtools()
    now = table.page.evaluate("Date.now()") / 1000
    for at, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] * (kind == "touchStart")
        event = {"type": kind, "touchPoints": points, "timestamp": now + at * 0.05}
        session.send("Input.dispatchTouchEvent", event)
    assert table.steps == ["t1-f"]


def test_one_tap_and_autoplay(table):
    assert table.choose("One-tap move", "Autoplay").open().click(card("5S")).steps == [
        "t2-t4 t1-f t12-f"
    ]


def test_the_clock_stops_while_the_player_is_away_and_can_be_hidden(new_table):
    table = new_table()
    table.page.clock.install()
    clock = table.open().page.locator("#clock")
    table.click(card("5S")).settled().page.clock.run_for(30_000)  # a card in hand is no move
    expect(clock).to_have_text("0:00")
    table.click(card("6S")).settled().page.clock.run_for(20_000)
    expect(clock).to_contain_text("0:2")
    table.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    shown = clock.inner_text()
    table.page.clock.run_for(60_000)
    assert clock.inner_text() == shown
    table.choose("Show the clock").open()
    expect(clock).to_be_hidden()
    assert clock.text_content().startswith("0:2")


def test_a_first_visit_is_light_and_asks_no_other_host(new_table):
    table, responses = new_table(service_workers="allow", painted=True), []
    table.page.on("response", lambda response: responses.append(response))
    table.open().page.wait_for_load_state("networkidle")
    assert all(response.url.startswith(table.server.url) for response in responses)
    scripts = [r.body() for r in responses if r.url.endswith(".js")]
    assert sum(len(gzip.compress(script)) for script in scripts) <= 60_000
    sizes = [response.request.sizes() for response in responses]
    assert sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) <= 250_000
