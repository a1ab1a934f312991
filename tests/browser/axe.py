"""axe-core, against WCAG 2.2 AA."""

from axe_playwright_python.base import AXE_SCRIPT

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
SCREENS = {"light": (1366, 768), "dark": (360, 640)}

# Only the violations come back: the full results take longer to send than to find.
VIOLATIONS = """async (runOnly) => {
  document.documentElement.toggleAttribute("data-painted", true); // or it would skip contrast
  const { violations, passes } = await axe.run({ runOnly, resultTypes: ["violations"] });
  document.documentElement.toggleAttribute("data-painted", false);
  if (!passes.some((rule) => rule.id === "color-contrast")) throw new Error("No text was seen");
  return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""


def assert_accessible(table):
    page = table.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}; null")
    assert page.evaluate(VIOLATIONS, TAGS) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def assert_accessible_on_each_screen(table):
    """A dark phone, and then a light desktop."""
    for scheme, size in reversed(SCREENS.items()):
        table.resize(size).page.emulate_media(color_scheme=scheme)
        assert_accessible(table)
