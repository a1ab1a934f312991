"""No click is lost, doubled or reordered, whatever the network does."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, as_seen, card, clicks_for, is_post, slot
from tests.positions import WINS, after
from tests.server import PASSWORD, LightServer
from tests.soak import rounds

pytestmark = pytest.mark.soak

DEAL, LINE = WINS["bakers-dozen"].deal, WINS["bakers-dozen"].line[: rounds(6, 20)]


def send_ten_clicks_a_second(table):
    """On the page's own timer: each card, or its pile if the page does not yet show it there."""
    targets = []
    for made, clicks in enumerate(clicks_for("bakers-dozen", DEAL, LINE)):
        position = after("bakers-dozen", DEAL, LINE[:made])
        for pile in (selector.split('"')[1] for selector in clicks):
            targets.append([f"{card(position.top(pile))}[data-pile={pile}]", slot(pile)])
    table.page.evaluate(
        """async (targets) => {
          for (const [card, slot] of targets) {
            (document.querySelector(card) ?? document.querySelector(slot)).click();
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
        }""",
        targets,
    )


def assert_the_line_was_played(table):
    assert table.steps == LINE
    assert table.piles == as_seen(after("bakers-dozen", DEAL, LINE))


def test_fast_mouse_clicks_with_latency(table):
    """As a player does it: each card as soon as it is seen to be free, waiting for no reply."""
    table.open(deal=DEAL).slow_down(150)
    for made, (source, target) in enumerate(clicks_for("bakers-dozen", DEAL, LINE)):
        pile = source.split('"')[1]
        top = card(after("bakers-dozen", DEAL, LINE[:made]).top(pile))
        table.page.wait_for_selector(f'{top}[data-pile={pile}][data-above="0"]')
        table.click(top, slot(target.split('"')[1]))
    assert_the_line_was_played(table)


@pytest.mark.parametrize("fault", rounds(["reply", 503], [None, "request", "reply", 503, 429]))
def test_fast_clicks_survive_a_bad_network(table, fault):
    table.with_motion().open(deal=DEAL).slow_down(150)
    posts = count()

    def spoil_every_third(route):
        if not (fault and is_post(route)) or next(posts) % 3:
            route.continue_()
        elif isinstance(fault, int):
            route.fulfill(status=fault)
        else:
            if fault == "reply":
                route.fetch()
            route.abort()

    table.page.route("**/*", spoil_every_third)
    send_ten_clicks_a_second(table)
    assert_the_line_was_played(table)


def test_a_request_that_is_never_answered_is_sent_again(new_table):
    table = new_table().with_time_out(500)
    table.open().page.route("**/play/**", lambda route: route.fetch(), times=1)
    assert table.click(card("5S"), card("6S")).steps == ["t2-t4"]


def test_play_goes_on_when_every_reply_takes_longer_than_the_first_time_out(new_table):
    table = new_table().with_time_out(700).open().slow_down(900)
    table.page.evaluate(
        """() => {
          window.warned = [false];
          const banner = document.getElementById("offline");
          const note = () => warned.at(-1) === banner.hidden && warned.push(!banner.hidden);
          new MutationObserver(note).observe(banner, { attributeFilter: ["hidden"] });
        }"""
    )
    assert table.click(card("5S"), card("6S")).steps == ["t2-t4"]
    # The retry was given the time to be answered. The next batch was late too, but did not fail.
    assert table.page.evaluate("warned") == [False, True, False, True, False]


def test_the_page_says_when_the_server_is_unreachable_and_links_wait_for_it(table):
    table.open().page.context.set_offline(True)
    table.click(card("5S"), card("6S"))
    expect(table.page.get_by_text("Cannot reach the server")).to_be_visible()
    game_id = table.game_id
    table.page.get_by_role("link", name="Patience").click()
    table.page.context.set_offline(False)
    table.page.wait_for_url("/")
    assert table.server.steps(game_id) == ["t2-t4"]


def test_the_servers_own_explanation_is_shown_while_it_cannot_save(table):
    refusal = {"status": 503, "content_type": "text/plain", "body": "The <b>disk</b> is full."}
    table.open().page.route("**/play/**", lambda route: route.fulfill(**refusal))
    table.click(card("5S"), card("6S"))
    explanation = table.page.get_by_text("The <b>disk</b> is full. Your clicks are kept")
    expect(explanation).to_be_visible()
    table.page.unroute("**/play/**")
    assert table.steps == ["t2-t4"]
    expect(explanation).to_be_hidden()


def test_a_stale_tab_changes_nothing_and_catches_up(table):
    table.open().click(card("5S")).settled()
    other = Table(table.page.context.new_page(), table.server)
    other.page.goto(table.page.url)
    played = table.click(card("6S")).settled().piles
    other.click(card("AD"))
    expect(other.notice).to_contain_text("another tab")
    assert other.settled().piles == played
    assert other.click(card("9S"), card("TC")).steps == ["t2-t4", "t3-t5"]


def test_play_survives_a_login_in_another_tab_and_stops_at_a_logout(table):
    table.open().click(card("5S")).settled()
    other = Table(table.page.context.new_page(), table.server)
    other.page.goto("/accounts/signup/?next=/accounts/")
    other.sign_up("tabby")
    expect(other.page.get_by_role("button", name="Log out")).to_be_visible()
    assert table.click(card("6S")).steps == ["t2-t4"]
    other.page.get_by_role("button", name="Log out").click()
    expect(other.page.get_by_role("link", name="Log in")).to_be_visible()
    table.click(card("9S"), card("TC"))
    expect(table.page.get_by_role("link", name="Reload")).to_be_visible()
    assert table.steps == ["t2-t4"]
    assert table.piles["t3"].endswith("9S")


def test_a_guest_signs_up_and_resumes_in_another_browser_after_a_restart(new_table, tmp_path):
    with LightServer(tmp_path).start() as site:
        desktop = new_table(site=site).open().click(card("5S"), card("6S"))
        desktop.control("Menu").click()
        desktop.page.get_by_role("link", name="Sign up").click()
        desktop.sign_up("Ada")
        desktop.page.wait_for_url("**/games/*/")

        site.stop()
        desktop.click(card("9S"), card("TC"))
        expect(desktop.page.get_by_text("Cannot reach the server")).to_be_visible()
        site.start()
        assert desktop.steps == ["t2-t4", "t3-t5"]
        expect(desktop.page.get_by_text("Cannot reach the server")).to_be_hidden()

        phone = new_table((390, 664), site)
        phone.page.goto("/accounts/login/")
        phone.page.get_by_label("Username").fill("ada")
        phone.page.get_by_label("Password").fill(PASSWORD)
        phone.press("Enter").page.get_by_role("link", name="Resume").click()
        expect(phone.board).to_be_visible()
        assert phone.piles == desktop.piles
