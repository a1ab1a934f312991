"""How soon the table answers a click, with 300 ms of latency: python -m tests.benchmarks.feel"""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.table import Table, clicks_for
from tests.positions import WINS
from tests.server import Server

GAMES = ["bakers-dozen", "beleaguered-castle", "spider"]
LATENCY_MS = 300
MOVES = 20

WATCH = """() => {
  window.times = { selected: [], moving: [] };
  addEventListener("pointerdown", ({ timeStamp }) => {
    if (document.querySelector("[data-selected]")) return;
    requestAnimationFrame(() => {
      getComputedStyle(document.querySelector("[data-selected]")).boxShadow;
      times.selected.push(performance.now() - timeStamp);
    });
  }, true);
  addEventListener("pointerup", ({ timeStamp, target }) => {
    const card = document.querySelector("[data-selected]");
    if (!card || target.matches("[data-selected]")) return;
    const from = getComputedStyle(card).transform;
    const watch = () => getComputedStyle(card).transform === from
      ? requestAnimationFrame(watch) : times.moving.push(performance.now() - timeStamp);
    requestAnimationFrame(watch);
  }, true);
}"""


def measure(table, slug):
    deal, line = WINS[slug]
    table.open(slug, deal).page.wait_for_timeout(1000)
    table.slow_down(LATENCY_MS).page.evaluate(WATCH)
    for clicks in clicks_for(slug, deal, line[:MOVES]):
        for selector in clicks:
            table.page.mouse.click(*table.point(selector), delay=60)
            table.page.wait_for_timeout(100)
        table.settled().at_rest().page.wait_for_timeout(250)
    for event, times in table.page.evaluate("times").items():
        median, worst = statistics.median(times), max(times)
        print(f"{slug:20} {event:9} median {median:3.0f} ms, worst {worst:3.0f} ms of {len(times)}")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder).start() as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for slug in GAMES:
            screen = {"width": 1366, "height": 768}
            measure(Table(browser.new_page(base_url=server.url, viewport=screen), server), slug)


if __name__ == "__main__":
    main()
