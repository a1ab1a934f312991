"""The shapes of the tables, on paper. tests/browser/test_fit.py measures them on screens."""

from math import atan2, tau

import pytest

from variants import VARIANTS, from_rules
from variants.layouts import Fan, unfolded
from variants.rules_text import switches_for, with_switches
from variants.rules_text.fitting import holds, overlaps

FIGURES = [slug for slug, variant in VARIANTS.items() if variant.layouts().wide.is_figure]


def both_hands(variant):
    layouts = filter(None, [*variant.layouts(), unfolded(variant.layouts().tall)])
    return [handed for layout in layouts for handed in (layout, layout.mirrored())]


def only_shrinks(variant):
    """Its columns can then be given a depth, with other piles beneath them."""
    return variant.description.sole_target == "w" and not variant.one_card_places


def test_no_pile_lies_on_another_or_off_the_table_for_either_hand():
    for slug, variant in VARIANTS.items():
        for layout in both_hands(variant):
            assert holds(layout, variant.slots), slug
            assert not overlaps(layout) or only_shrinks(variant), slug


def test_the_clock_runs_clockwise_for_either_hand():
    for layout in both_hands(VARIANTS["grandfathers-clock"]):
        dial = [layout.spots[f"f{hour}"] for hour in range(1, 13)]
        x, y = dial[11].x, dial[2].y
        hours = [atan2(spot.x - x, y - spot.y) % tau / tau * 12 for spot in dial]
        assert [round(hour) % 12 for hour in hours] == [*range(1, 12), 0]


@pytest.mark.parametrize(
    ("slug", "centre"),
    [
        ("windmill", "f1"),
        ("napoleons-tomb", "f1"),
        ("sultan", "f5"),
        ("four-seasons", "t3"),
    ],
)
def test_a_figure_is_the_same_all_round_its_centre(slug, centre):
    for layout in both_hands(VARIANTS[slug]):
        x, y = layout.spots[centre][:2]
        about = {
            (pile[0], round(spot.x - x, 2), round(spot.y - y, 2))
            for pile, spot in layout.spots.items()
            if pile[0] in "tf"
        }
        assert about == {(kind, -dx, -dy) for kind, dx, dy in about}


@pytest.mark.parametrize(
    ("slug", "kind"),
    [
        ("osmosis", "f"),
        ("crescent", "t"),
        *[(slug, "r") for slug in ("braid", "american-toad", "miss-milligan", "duchess", "giza")],
        *[(slug, "r") for slug in ("bristol", "agnes-bernauer", "picture-gallery")],
    ],
)
def test_every_card_shows_in_the_piles_that_must_be_read(slug, kind):
    for layout in VARIANTS[slug].layouts():
        spots = [spot for pile, spot in layout.spots.items() if pile[0] == kind]
        assert all(spot.fan.grows and not spot.shown for spot in spots)


@pytest.mark.soak
@pytest.mark.parametrize("slug", FIGURES)
def test_a_figure_keeps_its_shape_under_each_house_rule_that_leaves_its_piles_readable(slug):
    parent = VARIANTS[slug]
    for switch in switches_for(parent):
        values = [option.code for option in switch.options if option.code != switch.usual]
        for value in values:
            game = from_rules(with_switches(parent, {switch.name: value}))
            column = game.description.piles["t1"]
            for layout in both_hands(game):
                case = switch.name, value
                assert holds(layout, game.slots), case
                assert not overlaps(layout), case
                shown = layout.spots["t1"].shown
                assert not shown or column.lift.name == "ONE_CARD" or 0 < column.holds <= shown
                assert layout.is_figure or parent.layouts().wide.spots["t1"].shown, case
                if getattr(game.stock, "cards", 1) > 1:
                    assert layout.spots["w"].fan is Fan.TOP_THREE, case
