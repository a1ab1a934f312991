"""The table says that a game is dead once the player has seen enough to tell."""

from games.models import Game
from tests.variants.test_dead_ends import DEAD_ENDS


def play_case(guest, slug, deal):
    case = next(c for c in DEAD_ENDS if (c["variant"], c["deal"]) == (slug, str(deal)))
    guest.choose(autoplay=False)
    return guest.start(slug, deal).play(*case["line"].split())


def test_useless_moves_that_cannot_be_taken_back_do_not_hide_the_end(guest):
    assert "The moves that are left lead nowhere." in play_case(guest, "yukon", 21).text


def test_a_stock_that_has_been_seen_is_judged(guest):
    assert 'data-status="stuck"' in play_case(guest, "klondike-draw-3", 7).text


def test_a_stock_is_not_judged_until_its_last_cards_are_seen(guest):
    guest.start("klondike-draw-3", 10).play(*["deal"] * 7)
    assert Game.objects.get().status == "playing"
    guest.play("deal")
    assert Game.objects.get().status == "stuck"
