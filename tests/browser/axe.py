"""axe-core, against WCAG 2.2 AA."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(table):
    found = Axe().run(table.page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
    assert not found.violations_count, f"{table.page.url}\n{found.generate_report()}"
    assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), table.page.url
