"""A family's evening, from the form to the final standings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible_on_each_screen
from tests.positions import WINS, inputs_for

MOVES = {slug: inputs_for(slug, *WINS[slug]) for slug in ("golf", "tripeaks")}
ADD_RIVALS = """
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 12)
    INSERT INTO challenges_entry (challenge_id, name, is_removed)
    SELECT id, 'Cousin ' || i, FALSE FROM challenges_challenge, n WHERE token = ?
"""


def give_up(player):
    player.settled().control("Give up").first.click()
    expect(player.page.locator("h1")).to_have_text("Give up this deal?")
    player.control("Give up").click()


@pytest.mark.soak
def test_two_players_play_three_deals(table, phone):
    table.page.goto("/challenges/new/?game=golf")
    expect(table.page.locator(".game-row:visible")).to_have_count(2)
    table.page.fill("#id_deals_1", "2")
    table.page.select_option("#id_game_2", "tripeaks")
    table.control("Make a tournament").click()
    table.page.wait_for_url("**/challenge/*/")
    link, token = table.page.url, table.page.url.split("/")[-2]
    for slug in MOVES:
        table.server.query(
            "UPDATE challenges_round SET deal = ? WHERE slug = ?", WINS[slug][0], slug
        )
    table.page.get_by_label("Your name").fill("Ada")
    table.control("Save").click()
    expect(table.page.locator(".ranking")).to_contain_text("Ada")
    phone.page.goto(link)
    phone.page.get_by_label("Your name").fill("Grace")
    for player in (table, phone):
        player.control("Play").click()
        expect(player.page.locator(".deal-number")).to_contain_text("Deal 1 of 3")
        player.settled().send(*MOVES["golf"][:12])
    expect(phone.control("Hint")).to_be_hidden()
    expect(phone.page.locator("#rivals")).to_have_text(re.compile(r"Ada\s+[1-9]\d?%"))

    table.server.query(ADD_RIVALS, token)
    last = phone.page.locator("#rivals li", has_text="Cousin 12")
    last.scroll_into_view_if_needed()
    table.send(*MOVES["golf"][12:])
    expect(phone.page.locator("#mark")).to_contain_text("To beat")
    expect(last).to_be_in_viewport()  # through the poll
    expect(phone.page.locator("#to-results")).to_be_in_viewport(ratio=1)
    table.server.query("DELETE FROM challenges_entry WHERE name LIKE 'Cousin %'")

    give_up(phone)
    phone.control("Play").click()
    for slug in MOVES:
        table.control("Next deal").click()
        expect(table.board).to_have_attribute("data-status", "playing")
        table.settled().send(*MOVES[slug])
    table.page.click("#see-results")
    table.control("Offer a rematch").click()
    phone.settled().send(*MOVES["golf"][:12])
    expect(phone.page.locator("#to-rematch")).to_be_visible()

    table.page.wait_for_url(lambda url: url != link)
    table.page.goto(link)
    table.page.get_by_role("link", name="Close the tournament").click()
    table.control("Close the tournament").click()
    expect(table.page.locator("#results-heading")).to_have_text("Final standings")
    phone.send(*MOVES["golf"][12:]).page.click("#see-results")
    results = phone.page.locator(".by-deal li")
    expect(results).to_contain_text([*["Won"] * 3, "Gave up", "Out of time", "Not begun"])
    assert_accessible_on_each_screen(table)
