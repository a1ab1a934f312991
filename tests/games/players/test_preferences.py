import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from games.models.preferences import Preferences
from games.players.forms import PreferencesForm


def test_the_form_offers_every_setting():
    elsewhere = "favourites", "language"  # the catalogue's stars, and the menu on every page
    assert {*PreferencesForm.base_fields, *elsewhere} == set(Preferences._fields)


def test_a_guests_settings_reach_every_page(guest):
    guest.choose(felt="wine", large_print=True, show_clock=False)
    for url in ("/", "/play/bakers-dozen/1/", "/nowhere/"):
        root = guest.client.get(url).text.splitlines()[1]
        assert 'data-felt="wine"' in root
        assert "large_print" in root
        assert "show_clock" not in root


def test_settings_follow_an_account_whose_own_choices_stand(guest, stranger):
    stranger.sign_up()
    stranger.choose(felt="blue")
    guest.choose(felt="wine", autoplay=True)
    guest.log_in()
    assert stranger.client.get("/").context["preferences"] == Preferences("blue", autoplay=True)


def test_an_unknown_choice_is_refused(guest):
    assert "Select a valid choice" in guest.choose(felt="tartan").text


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/games/", "/games/"), ("//example.org", "/settings/"), ("javascript:x", "/settings/")],
)
def test_saving_returns_to_the_table_but_never_to_another_site(guest, wanted, reached):
    assert guest.choose(f"/settings/?next={wanted}")["Location"] == reached


def test_needed_cards_are_marked_however_buried(guest):
    assert "data-needed" not in guest.open("/play/bakers-dozen/1/").text
    guest.choose(show_needed=True)
    assert guest.open("/play/bakers-dozen/1/").text.count("data-needed") == 4
    assert "Ace of clubs, card 2 of 4 in column 10, needed next" in guest.text


def test_a_post_with_no_initial_values_is_the_whole_form(guest):
    guest.choose(felt="wine", sound=True)
    assert "required" in guest.client.post("/settings/table/", {"autoplay": "on"}).text
    guest.choose("/settings/table/", autoplay=True, sound=False)
    assert guest.client.get("/").context["preferences"] == Preferences("wine", autoplay=True)


def test_a_fixed_zone_is_named_by_the_offset_that_it_has(guest):
    labels = dict(PreferencesForm().fields["time_zone"].choices)
    assert labels["Etc/GMT+5"] == "UTC-05:00"
    for name, label in labels.items():
        if re.search(r"[+-]0*[1-9]", str(label)):
            assert label == f"UTC{datetime.now(ZoneInfo(name)).isoformat()[-6:]}"
    guest.choose(time_zone="Etc/GMT+5")
    assert 'value="Etc/GMT+5" selected>UTC-05:00<' in guest.client.get("/settings/").text
