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
