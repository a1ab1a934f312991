"""What the browser really keeps, also for the libraries that the pages load."""

from fnmatch import fnmatch

from games.privacy import stored


def test_the_privacy_page_lists_every_cookie_and_key(table):
    page = table.open().press("ArrowRight", "s").settled().page
    keys = page.evaluate("Object.keys({ ...localStorage, ...sessionStorage })")
    keys += [cookie["name"] for cookie in page.context.cookies()]
    listed = ", ".join([*stored.cookies(), *stored.in_the_browser()]).split(", ")
    assert "zone" in keys
    assert [key for key in keys if not any(fnmatch(key, name) for name in listed)] == []
