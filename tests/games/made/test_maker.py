"""The maker's page, and a table's house rules."""

import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.made.drafts import Draft
from games.made.forms import ControlsForm
from games.made.models import MadeRules, Making
from games.players import rate_limits
from tests.games.made.conftest import GRANDMAS, make
from variants import VARIANTS, from_rules

pytestmark = pytest.mark.one_database


def as_posted(draft, **changes):
    """The whole form, as a browser sends it."""
    values = {field.name: field.value() for field in ControlsForm(draft)} | changes
    text = draft.text.replace("\n", "\r\n")
    fields = {"rules": text, "shown": text, "controls": ""}
    return fields | {name: value for name, value in values.items() if value is not False}


def test_the_same_rules_lead_to_the_same_game(guest, stranger):
    slug = make(guest)
    retyped = "# mine\r\ncells=3\r\nbased_on='freecell'\r\nname = \"Grandma's FreeCell\""
    assert make(stranger, retyped) == make(guest) == slug == from_rules(GRANDMAS).slug
    assert (MadeRules.objects.get().rules, Making.objects.count()) == (GRANDMAS, 2)
    assert guest.open(f"/play/{slug}/").text.count('data-slot="c') == 3
    assert make(guest, 'based_on = "freecell"\ncells = 4') == "freecell"


def test_bad_rules_come_back_with_the_text_and_the_cause(guest):
    for text, cause in {
        'based_on = "freecell"\ncels = 3\n# </textarea>': 'Line 2: There is no rule called "cels"',
        "columns = 4\ndepths = 20": "The deal needs 80 cards",
        "": "There are no rules here",
        "\0" * 5000: "at most 4,000 characters",
    }.items():
        page = guest.client.post("/make/", {"rules": text}).text
        assert cause in html.unescape(page)
        assert html.unescape(re.search("<textarea.*?>\n(.*?)</textarea>", page, re.S)[1]) == text
    german = guest.client.post("/make/", {"rules": "x = 1"}, headers={"Accept-Language": "de"})
    assert "Zeile 1" in german.text
    assert not MadeRules.objects.exists()


def test_the_controls_and_the_text_keep_in_step_and_a_preview_stores_nothing(guest):
    def preview(fields):
        return guest.client.post("/make/", fields | {"preview": ""}).context

    with CaptureQueriesContext(connection) as queries:
        draft = guest.client.get("/make/?from=klondike").context["draft"]
        draft = preview(as_posted(draft, passes="3", kings_only=False, name="Ours"))["draft"]
        assert (
            draft.text == 'name = "Ours"\nbased_on = "klondike"\npasses = 3\nkings_only = false\n'
        )

        typed = preview(as_posted(draft, rules=GRANDMAS))
        assert typed["controls"]["cells"].value() == "3"
        assert "passes" not in typed["controls"].fields

        broken = preview(as_posted(draft, rules="cells ="))
        assert (broken["draft"].text, broken["shown"].text) == ("cells =", draft.text)

        scratch = preview(as_posted(draft, based_on=""))["draft"]
        assert scratch.text == 'name = "Ours"\n'
        with_stock = preview(as_posted(scratch, stock="draw"))["draft"]
        assert with_stock.variant.deal(1)["s"]
        by_threes = preview(as_posted(with_stock, draw="3"))["draft"]
        assert preview(as_posted(by_threes, stock="none"))["draft"].text == scratch.text

        clash = preview(as_posted(with_stock, depths="20"))
        assert 'aria-invalid="true"' in str(clash["controls"]["depths"])
        assert preview(as_posted(clash["draft"], depths="2"))["draft"].variant
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_untouched_controls_change_no_game():
    for variant in [*VARIANTS.values()][::7]:
        draft = Draft.of(variant)
        assert ControlsForm(draft, as_posted(draft)).changes() == {}, variant.slug


def test_house_rules_add_up_and_lead_back_to_the_usual_game(guest):
    def switch(slug, **fields):
        return guest.client.post(f"/house-rules/{slug}/", fields)["Location"].split("/")[2]

    assert 'action="/house-rules/klondike/"' in guest.open("/play/klondike/1/").text
    three = switch("klondike", draw="1", passes="3")
    both = switch(three, draw="1", passes="3", face_up="on")
    assert from_rules(MadeRules.objects.get(pk=both).rules).changes == {
        "passes": 3,
        "face_up": True,
    }
    page, stock = guest.open(f"/play/{both}/1/").text, VARIANTS["klondike"].deal(1)["s"]
    assert re.findall('<i role="img" aria-label="(.*?)"', page) == [c.name for c in stock[::-1]]
    assert 'value="click s ' not in page
    for slug, is_listed in ((both, True), (three, False)):
        guest.open(f"/play/{slug}/1/").send("click s")
        assert ("Stock, in order" in guest.client.get(f"{guest.url}replay/").text) == is_listed
    assert "Passes through the stock: 3" in guest.client.get("/made/").text
    assert switch(both, draw="1", passes="3", face_up="off") == three
    assert switch(three, draw="1", passes="unlimited") == "klondike"
    assert switch("klondike", passes="banana") == "klondike"
    named = make(guest)
    assert switch(named, cells="3") == named
    assert "Grandma" not in MadeRules.objects.get(pk=switch(named, cells="2")).rules


def test_making_is_limited_and_a_refusal_keeps_the_text(guest, monkeypatch):
    monkeypatch.setattr("games.made.making.MAKING", rate_limits.MAKING._replace(for_browser=1))
    guest.client.get("/make/")
    slug = make(guest)
    refused = guest.client.post("/make/", {"rules": "cells = 2"})
    assert (refused.status_code, refused.context["draft"].text) == (429, "cells = 2")
    assert "Too many games made" in refused.text
    assert int(refused["Retry-After"]) > 0
    assert make(guest) == slug == MadeRules.objects.get().slug
