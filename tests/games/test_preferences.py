from dataclasses import asdict

import pytest

from games.forms import PreferencesForm
from games.preferences import Preferences


def choose(visitor, url="/settings/", **changes):
    current = visitor.client.get("/settings/").context["form"].initial
    return visitor.client.post(url, {k: v for k, v in (current | changes).items() if v})


def test_the_form_offers_every_setting():
    assert list(PreferencesForm.base_fields) == list(asdict(Preferences()))


def test_a_guests_settings_reach_every_page(guest):
    choose(guest, felt="wine", large_print=True, show_clock=False)
    for url in ("/", "/play/bakers-dozen/1/", "/nowhere/"):
        root = guest.client.get(url).text.splitlines()[1]
        assert 'data-felt="wine"' in root
        assert "large_print" in root
        assert "show_clock" not in root


def test_settings_follow_an_account_whose_own_choices_stand(guest, stranger):
    stranger.sign_up()
    choose(stranger, felt="blue")
    choose(guest, felt="wine", autoplay=True)
    guest.log_in()
    assert stranger.client.get("/").context["preferences"] == Preferences("blue", autoplay=True)


def test_an_unknown_choice_is_refused(guest):
    assert "Select a valid choice" in choose(guest, felt="tartan").text


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/games/", "/games/"), ("//example.org", "/settings/"), ("javascript:x", "/settings/")],
)
def test_saving_returns_to_the_table_but_never_to_another_site(guest, wanted, reached):
    assert choose(guest, f"/settings/?next={wanted}")["Location"] == reached


def test_needed_cards_are_marked_however_buried(guest):
    assert "data-needed" not in guest.open("/play/bakers-dozen/1/").text
    choose(guest, show_needed=True)
    assert guest.open("/play/bakers-dozen/1/").text.count("data-needed") == 4
    assert "Ace of clubs, card 2 of 4 in column 10, needed next" in guest.text
