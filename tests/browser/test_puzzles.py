"""Puzzles on a phone, in the language with the longest words."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table import clicks_to_make
from tests.browser.test_languages import MISFITS
from tests.games.puzzles.solving import served_where, solution, url_of, wrong_moves
from variants.moves import parse_move

KLONDIKE = served_where("klondike", lambda row: {"stock", "sequence"} <= {*row.themes.split()})
ENDGAME = served_where("golf", lambda row: "endgame" in row.themes)

IS_CUT = "element => element.scrollHeight > element.clientHeight + 1"


def test_a_theme_is_trained_a_sequence_solved_and_a_wrong_move_answered(phone):
    page, task = phone.page, phone.page.locator("#task")
    page.context.add_cookies([{"name": "django_language", "value": "de", "url": phone.server.url}])

    def assert_fits():
        assert page.evaluate(MISFITS) == []
        assert not task.evaluate(IS_CUT)

    page.goto(url_of(KLONDIKE))
    expect(page.locator("#known")).to_contain_text("Talon")
    assert_fits()
    phone.control("Lösung").click()
    expect(page.locator("#answer-warning")).to_contain_text("Wertungspunkte")
    assert_accessible(phone)
    phone.control("Weiter knobeln").click()
    for choice in solution(KLONDIKE):
        phone.settled().tap(*clicks_to_make(KLONDIKE.variant, choice.before, choice.move))
    expect(task).to_contain_text("Richtig:")
    expect(page.locator("#rating")).to_contain_text("+")
    assert_fits()

    page.locator(".deal-number").click()
    page.locator("#puzzle-menu").get_by_role("link", name="Das Endspiel").click()
    expect(page.locator(".deal-number")).to_have_text("Das Endspiel")

    page.goto(url_of(ENDGAME))
    wrong = parse_move(wrong_moves(ENDGAME)[0])
    phone.settled().tap(*clicks_to_make(ENDGAME.variant, ENDGAME.position, wrong))
    expect(task).to_contain_text("Das verliert.")
    expect(page.locator("#game:not([data-thinking])")).to_be_visible()
    expect(task).not_to_contain_text("Sieh dir an")
    assert_fits()

    page.goto("/puzzles/mistakes/")
    expect(page.get_by_role("status")).to_contain_text("noch keine verlorene Partie")
