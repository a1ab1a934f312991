"""The house rules that each game offers."""

import random

import pytest

from tests.variants.rules_text.test_random_texts import check_rules
from variants import VARIANTS, IllegalMove, from_rules
from variants.moves import DEAL, Merci
from variants.rules_text import switches_for, with_switches
from variants.rules_text.traditions import TRADITIONS


def switched(game, **chosen):
    return from_rules(with_switches(VARIANTS.get(game, game), chosen))


def chosen_in(game):
    return {switch.name: switch.chosen for switch in switches_for(game)}


def after_deals(game, count):
    position = game.deal(1)
    for _ in range(count):
        position = game.play(position, DEAL)
    return position


def test_the_rules_that_most_people_learned():
    three_passes = switched("klondike", passes="3")
    with pytest.raises(IllegalMove, match="All 3 passes"):
        three_passes.play(after_deals(three_passes, 3 * 24 + 2), DEAL)

    assert switched("freecell", cells="2").free_cells == ("c1", "c2")

    for slug, name, move in [
        ("klondike", "any_card_in_a_space", "t2-t1"),
        ("beleaguered-castle", "any_card_in_a_space", "t2-t1"),
        ("spider", "deals_onto_spaces", "deal"),
    ]:
        emptied = VARIANTS[slug].deal(1).with_piles({"t1": ()})
        assert move not in map(str, VARIANTS[slug].legal_moves(emptied))
        assert move in map(str, switched(slug, **{name: "on"}).legal_moves(emptied))

    lucie = switched("la-belle-lucie", merci="on")
    assert any(isinstance(move, Merci) for move in lucie.legal_moves(after_deals(lucie, 2)))

    assert all(card.face_up for card in switched("klondike", face_up="on").deal(1)["t7"])


def test_the_puzzles_have_the_house_rules_that_they_are_known_by():
    for slug, columns in (("calculation", "3"), ("sir-tommy", "6")):
        game = switched(slug, columns=columns)
        assert (len(game.columns), chosen_in(game)) == (int(columns), {"columns": columns})
        check_rules(game, random.Random(1))
    spare = VARIANTS["aces-up"].deal(1).moved("t1", "t2")
    assert DEAL in VARIANTS["aces-up"].legal_moves(spare)
    assert DEAL not in switched("aces-up", fills_spaces_first="on").legal_moves(spare)


def test_a_made_game_shows_its_switches_as_they_are_set():
    game = from_rules(
        'name = "Ours"\nbased_on = "klondike"\ndraw = 5\nkings_only = false\ncells = 1'
    )
    now = {"draw": "5", "passes": "unlimited", "face_up": "off", "any_card_in_a_space": "on"}
    assert chosen_in(game) == now | {"cells": "1"}
    assert switched(game, **now, nonsense="on").slug == game.slug
    changed = switched(game, any_card_in_a_space="off", passes="2", draw="99")
    assert (changed.name, changed.changes) == ("Ours", {"draw": 5, "passes": 2, "cells": 1})
    assert switched(from_rules("cells = 2"), cells="1").rules_text == "cells = 1\n"


@pytest.mark.soak
def test_every_switch_changes_its_game_alone_and_with_the_others():
    assert TRADITIONS.keys() <= VARIANTS.keys()
    for slug, parent in VARIANTS.items():
        switches, others = switches_for(parent), {}
        assert len(switches) <= 6
        assert {label() for label in TRADITIONS.get(slug, ())} <= {s.label for s in switches}
        for switch in switches:
            codes = [option.code for option in switch.options if option.code != switch.usual]
            others[switch.name] = codes[0]
            game = switched(slug, **{switch.name: codes[-1]})
            assert game.rules_key != parent.rules_key or any(
                game.deal(n) != parent.deal(n) for n in range(1, 9)
            ), game.changes
        assert chosen_in(game := switched(slug, **others)) == others
        assert not switched(game, **chosen_in(parent)).changes
