"""Going back in a lesson, by its own control and by the browser's."""

import pytest
from playwright.sync_api import expect


def expect_frame(table, at):
    expect(table.page.locator("#game")).to_have_attribute("data-at", str(at))
    table.page.wait_for_url(lambda url: url.endswith(f"?at={at}" if at else ("/", "?at=0")))


@pytest.fixture
def lesson(table):
    table.page.goto("/rules/klondike/")
    table.page.get_by_role("link", name="Show me how").click()
    for at in (1, 2, 3):
        table.control("Next").click()
        expect_frame(table, at)
    return table


def test_the_browsers_back_and_forward_step_through_the_lesson(lesson):
    for go, at in [("back", 2), ("back", 1), ("forward", 2), ("back", 1), ("back", 0)]:
        getattr(lesson.page, f"go_{go}")()
        expect_frame(lesson, at)
    lesson.page.go_back()
    lesson.page.wait_for_url("**/rules/klondike/")


def test_back_after_previous_goes_further_back(lesson):
    lesson.control("Previous").click()
    expect_frame(lesson, 2)
    lesson.page.go_back()
    expect_frame(lesson, 1)


def test_previous_never_leaves_the_lesson(lesson):
    lesson.page.evaluate("for (let n = 0; n < 6; n++) previous.click()")
    expect_frame(lesson, 0)
    lesson.control("Next").click()
    expect_frame(lesson, 1)
