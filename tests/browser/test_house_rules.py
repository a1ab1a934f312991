"""House rules from the table, with a finger, and the maker."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table import as_seen, place, slot
from variants import from_rules
from variants.moves import DEAL

pytestmark = pytest.mark.soak


def switch_on(phone, slug, label, rule):
    """Returns the game that this should make, whose first deal is then on the table."""
    page, variant = phone.open(slug).page, from_rules(f'based_on = "{slug}"\n{rule}')
    phone.control("House rules").tap()
    label(page.locator("#house-rules")).tap()
    phone.control("Play by these rules").tap()
    page.wait_for_url(re.compile(f"/play/{variant.slug}/[0-9]+/"))
    if not page.url.endswith("/1/"):  # the solver was quick to find a winnable deal
        phone.open(variant.slug)
    assert phone.piles.items() >= as_seen(variant.deal(1)).items()
    return variant


def flag(words):
    return lambda sheet: sheet.get_by_label(words)


def number(group, words):
    return lambda sheet: sheet.get_by_role("group", name=group).get_by_label(words)


def test_passes_cells_and_face_up_cards(phone):
    switch_on(phone, "klondike", number("Passes", "3"), "passes = 3")
    phone.send(*["click s"] * 73).settled().tap(slot("s")).settled().tap(slot("s")).settled()
    expect(phone.notice).to_contain_text("All 3 passes through the stock are used")

    variant = switch_on(phone, "freecell", number("Free cells", "2"), "cells = 2")
    assert phone.page.locator('[data-slot^="c"]').count() == 2
    phone.tap(place(variant.deal(1), "t1")).settled()
    assert phone.steps == ["t1-c"]

    variant = switch_on(phone, "klondike", flag("All face up"), "face_up = true")
    assert "??" not in phone.piles["t7"]
    assert phone.tap(slot("s")).settled().tap(slot("s")).steps == ["deal", "deal"]
    listed = phone.page.locator("#known i")
    expect(listed.first).to_have_attribute("aria-label", variant.deal(1)["s"][-3].name)
    expect(listed.last).to_be_in_viewport()


def with_a_space(phone, variant):
    """The first column's cards lie under the second's."""
    dealt = variant.deal(1)
    position = dealt.with_piles({"t1": (), "t2": dealt["t1"] + dealt["t2"]})
    phone.server.rearrange(phone.send("release").settled().game_id, position)
    phone.page.reload()
    return position


def test_any_card_into_a_space_and_dealing_onto_one(phone):
    variant = switch_on(phone, "klondike", flag("Any card"), "kings_only = false")
    position = with_a_space(phone, variant)
    pile = next(p for p in variant.columns[2:] if 1 < position[p][-1].rank < 13)
    phone.tap(place(position, pile)).settled()
    if not phone.steps:  # it has another place too
        phone.tap(slot("t1"))
    assert phone.steps == [f"{pile}-t1"]

    variant = switch_on(phone, "spider", flag("Deal even"), "needs_full_columns = false")
    with_a_space(phone, variant)
    assert phone.tap(slot("s")).steps == ["deal"]


def test_a_merci_by_taps_keys_and_a_drag(phone):
    variant = switch_on(phone, "la-belle-lucie", flag("merci"), "merci = true")
    phone.tap(slot("s")).settled().tap(slot("s")).settled()
    expect(phone.page.locator("#merci")).to_be_visible()
    position = variant.play(variant.play(variant.deal(1), DEAL), DEAL)
    buried = place(position, "t1", 3)

    phone.tap(buried).settled()
    expect(phone.page.locator("[data-selected]")).to_have_count(1)
    phone.control("Draw this card out (merci)").tap()
    assert phone.steps[-1] == "t1^3"
    assert phone.piles["t1"] == as_seen(variant.play(position, "t1^3"))["t1"]
    expect(phone.announcer).to_contain_text("as the merci")

    phone.send("undo").settled().page.locator(slot("t2")).focus()
    assert phone.press("ArrowUp", "Enter", "ArrowDown", "Enter").steps[-1] == "t2^2"

    pile, onward = next(
        (pile, move)
        for pile in variant.columns[:-1]
        for move in variant.card_moves(variant.play(position, f"{pile}^2"))
        if move.source == pile
    )
    phone.send("undo").settled()
    target = variant.landing(variant.play(position, f"{pile}^2"), onward)
    phone.page.mouse.move(*phone.point(place(position, pile, 2)))
    phone.page.mouse.down()
    phone.page.mouse.move(*phone.point(place(position, target)), steps=3)
    phone.page.mouse.up()
    assert phone.steps[-1] == f"{pile}^2 {onward}"


def test_the_maker_keeps_its_controls_text_and_preview_in_step(table):
    page = table.page
    page.goto("/make/?from=freecell")
    text, cells = page.get_by_label("The rules as text"), page.get_by_label("Free cells")
    cells.select_option("2")
    expect(text).to_have_value('based_on = "freecell"\ncells = 2\n')

    page.wait_for_event("request", lambda request: re.search("/odds/.*cells", request.url))

    text.fill('based_on = "freecell"\ncels = 3')
    expect(page.locator("#fault")).to_contain_text("Did you mean cells?")
    expect(cells).to_be_disabled()
    text.fill('based_on = "freecell"\ncells = 3')
    expect(cells).to_have_value("3")

    assert_accessible(table)

    name = page.get_by_label("Name", exact=True)
    name.press_sequentially("Our ")
    expect(page.locator("#draft-name")).to_have_text("Our")
    name.press_sequentially("<game>")
    name.press("Enter")
    expect(page.locator("h1")).to_contain_text("Our <game>")
    assert page.locator('[data-slot^="c"]').count() == 3
