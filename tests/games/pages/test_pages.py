import re

import pytest
from django.template.loader import render_to_string

from variants import VARIANTS

pytestmark = pytest.mark.one_database

CASTLES = ["beleaguered-castle", "beleaguered-castle-traditional"]


@pytest.mark.parametrize("slug", VARIANTS)
def test_every_game_has_rules_with_a_picture_and_advice(guest, slug):
    page = guest.client.get(f"/rules/{slug}/").text
    assert 'role="img"' in page
    assert page.split("<h2>Advice</h2>")[1].count("<li>") >= 3


def test_the_catalogue_and_the_switcher_lead_to_every_game(guest):
    for page in (guest.client.get("/").text, guest.open("/play/bakers-dozen/1/").text):
        assert [slug for slug in VARIANTS if f'href="/play/{slug}/"' not in page] == []


@pytest.mark.parametrize(("slug", "other"), [CASTLES, CASTLES[::-1]])
def test_each_castle_states_its_difference_and_links_to_the_other(guest, slug, other):
    sentence = VARIANTS[slug].about.sibling.difference.value.partition(" {others")[0]
    assert sentence in guest.open(f"/play/{slug}/37/").notice
    assert re.search(rf'{sentence}\s+<a href="/play/{other}/">', guest.text)
    assert re.search(
        rf'{sentence}\s+<a href="/rules/{other}/">', guest.client.get(f"/rules/{slug}/").text
    )


def test_a_card_has_a_name_place_and_state(guest):
    page = guest.open("/play/bakers-dozen/1/").click("7H").text
    assert 'aria-label="7 of hearts, top of column 8, selected"' in page
    assert 'aria-label="Column 8, 7 of hearts on top, 4 cards, selected"' in page
    assert 'aria-label="Clubs foundation, empty"' in page


def test_the_server_error_page_needs_no_database():
    assert "Something went wrong" in render_to_string("500.html")


def test_the_manifests_icons_are_served(client, db):
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        response = client.get(icon["src"])
        assert response["Content-Type"] == "image/png"
        response.close()
