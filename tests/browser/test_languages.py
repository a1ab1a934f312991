import pytest
from playwright.sync_api import expect

from tests.browser.table import card
from tests.games.puzzles.solving import PUZZLE, url_of
from tests.soak import rounds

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


@pytest.mark.parametrize("language", rounds(["de", "ja"], ["en", "de", "es", "fr", "ja"]))
@pytest.mark.soak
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


# Controls whose words spill out of them, or that leave the screen.
MISFITS = """() => [...document.querySelectorAll(".control, .button, .opener, .masthead a")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const { left, right } = control.getBoundingClientRect();
    const isCut = control.scrollWidth > control.clientWidth + 1;
    return left < 0 || right > innerWidth || (isCut && !control.matches(".opener"));
  })
  .map((control) => control.textContent.trim())
  .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""


@pytest.mark.soak
@pytest.mark.parametrize("language", rounds(["de", "fr"], ["de", "es", "fr", "ja"]))
def test_every_control_fits_a_narrow_phone(table, language):
    cookie = {"name": "django_language", "value": language, "url": table.server.url}
    table.resize((360, 640)).page.context.add_cookies([cookie])
    game = table.open().click(card("5S"), card("6S")).settled().page.url
    table.open("golf").page.click('[popovertarget="site-menu"]')
    table.page.click('#site-menu [form="challenge"]')
    table.page.wait_for_url("**/challenge/*/")
    for url in [
        *(table.page.url, game, f"{game}replay/", "/play/klondike-vegas/1/", url_of(PUZZLE)),
        *("/", "/games/", "/daily/", "/stats/bakers-dozen/", "/rules/klondike/", "/settings/"),
    ]:
        table.page.goto(url)
        expect(table.page.locator("html")).to_have_attribute("lang", language)
        assert table.page.evaluate(MISFITS) == [], url
