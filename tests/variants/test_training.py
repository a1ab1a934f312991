import numpy as np
import pytest
from django.core.management import CommandError, call_command

from variants import VARIANTS
from variants.families.classic_builders import KlondikeDrawThree
from variants.rules.unseen import unseen_cards
from variants.solver.fair import networks
from variants.solver.fair.planner import Planner, Strength


def cards_left(variant, network):
    planner = Planner(variant, network, Strength(50, 100))
    deals = map(variant.deal, range(1, 301))
    return sum(planner.play_out(deal, unseen_cards(deal, knows_stock=False)) for deal in deals)


def test_training_makes_a_better_player(tmp_path):
    variant, folder = VARIANTS["tripeaks"], tmp_path / "new"
    call_command("train", "tripeaks", "--afresh", "--games=2000", "--effort=50", folder=folder)
    trained = networks.load("tripeaks", folder)
    assert cards_left(variant, trained) < 0.9 * cards_left(variant, networks.untrained())


def test_a_folder_that_cannot_be_made_is_reported_before_any_training(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Cannot write the networks"):
        call_command("train", "spider", folder=tmp_path / "file")


def test_a_variant_with_no_network_borrows_that_of_the_most_similar():
    class Renamed(KlondikeDrawThree):
        slug = "renamed"

    borrowed, own = map(networks.network_for, (Renamed(), VARIANTS["klondike-draw-3"]))
    assert np.array_equal(borrowed["rows"], own["rows"])
    assert not np.array_equal(borrowed["rows"], networks.network_for(VARIANTS["klondike"])["rows"])


def test_four_suit_spider_borrows_from_two_suits_and_not_from_one():
    four, two = (networks.network_for(VARIANTS[slug]) for slug in ("spider", "spider-2-suits"))
    assert np.array_equal(four["rows"], two["rows"])


def test_a_seeded_game_keeps_its_network_whatever_others_are_added():
    fitted = {path.stem for path in networks.FOLDER.glob("*.npz")}
    assert set(networks.LENDERS.values()) <= fitted
    assert fitted.isdisjoint(networks.LENDERS)
    borrowed = networks.network_for(VARIANTS["diplomat"])  # which is more like Congress
    assert np.array_equal(borrowed["rows"], networks.load("forty-thieves")["rows"])
