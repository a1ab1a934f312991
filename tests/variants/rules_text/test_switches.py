"""The house rules that each game offers."""

import random

import pytest

from tests.variants.rules_text.test_random_texts import check_rules
from tests.variants.test_random_games import assert_one_set_of_rules
from variants import VARIANTS, IllegalMove, from_rules
from variants.moves import DEAL, Merci
from variants.rules.unseen import knows_stock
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

    open_game = switched("klondike", face_up="on")
    for turns in (0, 25):  # and once the waste has been turned over
        assert not open_game.hides_cards(after_deals(open_game, turns))
    assert knows_stock(open_game, open_game.deal(1), [])
    dealt = switched("klondike", face_up="table").deal(1)
    assert [pile for pile, cards in dealt.items() if not all(c.face_up for c in cards)] == ["s"]


def test_the_puzzles_have_the_house_rules_that_they_are_known_by():
    for slug, columns in (("calculation", "3"), ("sir-tommy", "6")):
        game = switched(slug, columns=columns)
        assert (len(game.columns), chosen_in(game)) == (int(columns), {"columns": columns})
        check_rules(game, random.Random(1))
    spare = VARIANTS["aces-up"].deal(1).moved("t1", "t2")
    assert DEAL in VARIANTS["aces-up"].legal_moves(spare)
    assert DEAL not in switched("aces-up", fills_spaces_first="on").legal_moves(spare)


def test_the_games_of_one_idea_have_their_house_rules_too():
    giza = switched("giza", goal="columns-cleared")
    cleared = giza.deal(1).with_piles(dict.fromkeys(giza.columns, ()))
    assert (giza.is_won(cleared), VARIANTS["giza"].is_won(cleared)) == (True, False)

    for slug in ("black-hole", "all-in-a-row"):
        game = switched(slug, cells="1")
        parked = game.play(game.deal(1), "t1-c")
        assert game.cards_left(parked) == game.cards_left(game.deal(1))
        assert not game.is_won(parked.with_piles(dict.fromkeys(game.columns, ())))

    usual, game = VARIANTS["accordion"], switched("accordion", jumps_forward="on")
    back = {(move.source, move.target) for move in usual.card_moves(usual.deal(1))}
    both = {(move.source, move.target) for move in game.card_moves(game.deal(1))}
    assert back < both == back | {jump[::-1] for jump in back}


def test_in_congress_a_space_is_filled_at_once_from_the_waste_or_the_stock():
    game = switched("congress", refills_by_choice="on")
    position = after_deals(game, 2).moved("t3", "t4")
    assert {*map(str, game.legal_moves(position))} == {"w-t3", "deal"}
    with pytest.raises(IllegalMove, match="First fill the empty pile from the waste or the"):
        game.play(position, "t1-t3")
    filled = game.play(position, DEAL)
    assert (filled["t3"], filled["w"]) == ((position["s"][-1].turned(up=True),), position["w"])
    assert [*map(str, game.legal_moves(position.with_piles({"s": ()})))] == ["w-t3"]
    game.play(position.with_piles({"s": (), "w": ()}), "t1-t3")
    assert_one_set_of_rules(game, position)


# Where the books differ from us: each game's switches, as they are set to follow the books.
BY_THE_BOOK = {
    "forty-and-eight": "five_deep run_shortcut",
    **dict.fromkeys(["limited", "streets", "indian"], "run_shortcut"),
    "deuces": "run_shortcut no_king_on_ace",
    "congress": "run_shortcut refills_by_choice",
    "big-harp": "kings_only passes=2",
    "agnes-bernauer": "only_tops_show",
    "miss-milligan": "pocket_returns_whole",
    "storehouse": "moves_runs spaces_from_waste",
    "american-toad": "moves_runs spaces_from_waste hides_reserve",
    "eagle-wing": "spaces_from_waste no_building",
    "duchess": "moves_runs spaces_at_once",
    "four-seasons": "spaces_from_waste",
    "trefoil": "merci",
    "bristol": "kings_slide",
    "double-freecell": "eight_foundations cells=8",
    "crescent": "only_tops_show crosses",
    "windmill": "crosses_to_centre",
    **dict.fromkeys(["carpet", "sultan"], "refills_from_waste"),
    "braid": "refills_from_waste always_up",
    "napoleons-tomb": "place_for_a_six",
    **dict.fromkeys(["osmosis", "elevator"], "face_up=table"),
    "picture-gallery": "reserves_wait",
    "baroness": "fills_spaces_first",
    "addiction": "gaps_after_runs",
}


@pytest.mark.soak
def test_the_traditional_rules_are_switches():
    for slug, switches in BY_THE_BOOK.items():
        chosen = dict([*each.split("="), "on"][:2] for each in switches.split())
        assert chosen_in(switched(slug, **chosen)).items() >= chosen.items(), slug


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
        assert 1 <= len(switches) <= 6, slug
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
