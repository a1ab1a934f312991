import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.table import DESKTOP, Table
from tests.server import LightServer, missing

expect.set_options(timeout=30_000)

# No page lives long enough to repay optimising its scripts.
PLAIN_SCRIPTS = "--js-flags=--no-turbofan --no-maglev --single-threaded --min-semi-space-size=32"
# With no GPU, pixels are a third of the cost, and no test reads them. Layout and hit testing go on.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root:not([data-painted]) { opacity: 0 }
    .card { --portrait: none !important }`);
  document.adoptedStyleSheets = [sheet];
}"""


# For this package only: Django refuses database queries while Playwright's event loop runs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright, PLAIN_SCRIPTS)
        except chromium.NoChromium as error:
            missing(str(error))
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with LightServer(tmp_path_factory.mktemp("site")).start() as running:
        yield running


@pytest.fixture
def with_solver(compiled_solver, server):
    server.allow_solver()


def open_profile(browser, site, size=DESKTOP, *, painted=False, **options):
    viewport = {"width": size[0], "height": size[1]}
    options = {"reduced_motion": "reduce", "service_workers": "block"} | options
    context = browser.new_context(base_url=site.url, viewport=viewport, **options)
    if not painted:
        context.add_init_script(UNPAINTED)
    return Table(context.new_page(), site)


@pytest.fixture
def new_table(browser, server):
    """Opens a profile of the test's own, for what `table` cannot be given or cannot forget."""
    tables = []

    def open_table(size=DESKTOP, site=server, **options):
        tables.append(open_profile(browser, site, size, **options))
        return tables[-1]

    yield open_table
    for table in tables:
        table.page.context.close()
    assert [fault for table in tables for fault in table.faults] == []


@pytest.fixture(scope="package")
def kept_tables():
    return {}


def reuse(kept_tables, browser, server, **options):
    """A warm tab opens a game in a third of the time. One that cannot be cleared is not kept."""
    key = str(options)
    table = kept_tables.pop(key, None) or open_profile(browser, server, **options)
    yield table
    table.clear(options.get("size", DESKTOP))
    assert table.faults == []
    kept_tables[key] = table


@pytest.fixture
def table(kept_tables, browser, server):
    """A new guest's. Any script error or blocked resource fails the test."""
    yield from reuse(kept_tables, browser, server)


@pytest.fixture
def phone(kept_tables, browser, server):
    yield from reuse(kept_tables, browser, server, size=(390, 664), has_touch=True, is_mobile=True)
