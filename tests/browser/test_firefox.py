import pytest

from tests.browser import lines
from tests.browser.firefox import firefox
from tests.browser.table import IS_SETTLED, SEND, VISIBLE_POINT
from tests.positions import WINS
from tests.server import wait_for


class FirefoxTable:
    def __init__(self, browser):
        self.browser = browser

    def click(self, *selectors):
        for selector in selectors:
            self.browser.click(*self.browser.evaluate(VISIBLE_POINT, selector))

    def send(self, *inputs):
        self.browser.evaluate(SEND, inputs)
        return self

    def settled(self):
        wait_for(lambda: self.browser.evaluate(IS_SETTLED))


@pytest.mark.soak
def test_bakers_dozen_is_won(server, tmp_path):
    deal, line = WINS["bakers-dozen"]
    with firefox(tmp_path) as browser:
        browser.ask("Navigate", url=f"{server.url}/play/bakers-dozen/{deal}/")
        table = FirefoxTable(browser)
        lines.play(table, "bakers-dozen", deal, line, table.click)
        panel = browser.evaluate("() => document.getElementById('won').innerText")
    assert f"in {len(line)} moves" in panel
