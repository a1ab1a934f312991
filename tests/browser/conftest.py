import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.table import Table
from tests.server import Server, missing

expect.set_options(timeout=15_000)


# For this package only: Django refuses database queries while Playwright's event loop runs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright)
        except chromium.NoChromium as error:
            missing(str(error))
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")).start() as running:
        yield running


@pytest.fixture
def new_table(browser, server):
    """Opens a separate browser profile. Any script error or blocked resource fails the test."""
    tables = []

    def open_profile(size=(1366, 768), site=server, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce"} | options
        context = browser.new_context(base_url=site.url, viewport=viewport, **options)
        tables.append(Table(context.new_page(), site))
        return tables[-1]

    yield open_profile
    for table in tables:
        table.page.context.close()
    assert [fault for table in tables for fault in table.faults] == []


@pytest.fixture
def table(new_table):
    return new_table()
