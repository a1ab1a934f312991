import pytest
from playwright.sync_api import expect

MEANT = """async (queries) => {
  const address = document.querySelector('link[href$="/search.js"]').href;
  const { cardsMeant } = await import(address);
  return queries.map((query) => cardsMeant(query)?.source ?? null);
}"""


def test_find_a_card_reads_words_and_notation(table):
    meant = {
        "the Ace of spades": "AS",
        "as": "AS",
        "10 d": "TD",
        "sixes": "6.",
        "♥": ".H",
        "x": None,
    }
    assert table.open().page.evaluate(MEANT, [*meant]) == [*meant.values()]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja"])
def test_the_scripts_speak_the_language_chosen_at_the_table(new_table, language):
    page = new_table(locale="pt-BR").open().page
    page.click('[popovertarget="site-menu"]')
    with page.expect_navigation():
        page.click(f'.languages [lang="{language}"]')
    expect(page.locator("html")).to_have_attribute("lang", language)
    name = page.get_attribute('[data-card="7H"]', "aria-label").partition(",")[0]
    assert page.evaluate(MEANT, [name]) == ["7H"]
    for key in "rm":
        page.keyboard.press(key)
        expect(page.locator("#notice strong")).to_be_visible()
        assert not any(mark in page.inner_text("#notice") for mark in ("{", "|", "undefined"))
