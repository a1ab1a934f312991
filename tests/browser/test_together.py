"""Challenges and puzzles, from the first click to the result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible_on_each_screen
from tests.browser.table import clicks_for, clicks_to_make
from tests.games.puzzles.solving import PUZZLE, solution, url_of, wrong_moves
from tests.positions import WINS, input_for, inputs_for
from tests.soak import only_in_full
from variants.moves import parse_move
from variants.seeds import puzzles

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


@pytest.mark.soak
@only_in_full
def test_two_strangers_race_one_deal_and_end_on_the_same_results(table, phone):
    deal, line = WINS["golf"]
    inputs = inputs_for("golf", deal, line)
    table.open("golf", deal).control("Menu").click()
    table.page.locator("#site-menu").get_by_text("Challenge a friend").click()
    table.page.wait_for_url("**/challenge/*/")
    table.page.evaluate(SHARE_SHEET)
    table.control("Share").click()
    shared = table.page.evaluate("shared")
    assert shared == {"text": "Race me at Golf", "url": table.page.url}

    phone.page.goto(shared["url"])
    for player, name in ((table, "Ada"), (phone, "Grace")):
        player.page.get_by_label("Your name").fill(name)
        player.control("Play").click()
        expect(player.board).to_have_attribute("data-deal", str(deal))
        for clicks in clicks_for("golf", deal, line[:12]):
            player.settled().click(*clicks)
    for player, other in ((table, "Grace"), (phone, "Ada")):
        expect(player.page.locator("#rivals")).to_have_text(re.compile(rf"{other}\s+[1-9]\d?%"))
    assert_accessible_on_each_screen(table)

    for player in (table, phone):
        player.send(*inputs[12:]).page.click("#see-results")
        player.page.wait_for_url(shared["url"])
    table.page.reload()
    rows = [player.page.locator(".ranking tbody tr") for player in (table, phone)]
    expect(rows[1]).to_contain_text(["Won", "Won"])
    assert sorted(rows[0].locator("bdi").all_inner_texts()) == ["Ada", "Grace"]
    assert len({tuple(row.locator("bdi, td").all_inner_texts()) for row in rows}) == 1
    assert_accessible_on_each_screen(table)
    phone.page.get_by_role("link", name="Watch").first.click()
    phone.control("End").click()
    expect(phone.board).to_have_attribute("data-status", "won")


@pytest.mark.soak
def test_a_puzzle_is_failed_and_the_next_is_solved(phone):
    game, task = phone.page.locator("#game"), phone.page.locator("#task")
    phone.page.goto(url_of(PUZZLE))
    play(phone, PUZZLE, wrong_moves(PUZZLE)[0])
    expect(task).to_contain_text("That loses.")
    expect(game).not_to_have_attribute("data-thinking", re.compile("."))
    expect(phone.page.locator("#rating")).to_contain_text("-")
    assert_accessible_on_each_screen(phone)

    phone.control("Next puzzle").click()
    expect(game).to_have_attribute("data-stage", "asking")
    slug, deal, _ = phone.board.get_attribute("data-puzzle").split()
    puzzle = puzzles.shipped()[slug, int(deal)]
    for choice in solution(puzzle):
        phone.settled().send(input_for(puzzle.variant, choice.before, choice.move))
    expect(task).to_contain_text("Right:")
    expect(phone.page.locator("#rating")).to_contain_text("+")
    phone.control("Play on").click()
    expect(phone.control("Hint")).to_be_visible()


def play(table, puzzle, move):
    table.settled().tap(*clicks_to_make(puzzle.variant, puzzle.position, parse_move(move)))
