"""What clicks mean. Baker's Dozen deal 1 has AD, 5S, 9S, 6S, TC, 5H and 7C on columns 1 to 7."""

import pytest

from tests.games.playing import Play
from tests.positions import up_to


@pytest.fixture
def play():
    return Play("bakers-dozen")


def test_a_card_then_a_destination_makes_a_move(play):
    assert play.click("5S").selected == "5S"
    assert play.click("6S").steps == ["t2-t4"]
    assert play.selected is None


def test_clicking_the_selected_card_puts_it_down(play):
    assert play.click("5S").click("5S").selected is None


def test_a_card_that_is_no_destination_is_selected_instead(play):
    play.click("7H").click("9S")
    assert (play.selected, play.steps) == ("9S", [])
    assert play.notice == "The 7 of hearts goes on an 8."


def test_the_whole_pile_is_the_target(play):
    assert play.click("5S").click("KC").steps == ["t2-t4"]


def test_a_refused_move_changes_nothing(play):
    play.click("7H").send("click f3")
    assert (play.selected, play.steps) == ("7H", [])
    assert play.notice == "The foundation needs the Ace of hearts first."


@pytest.mark.parametrize("source", ["t1", "r2"])
def test_a_move_that_the_notation_cannot_write_is_refused_in_a_players_words(source):
    play = Play("king-albert")
    play.send(f"move {play.game.current[source][-1].id} r1")
    assert play.notice == "Cards cannot be moved there."


def test_a_covered_card_cannot_be_selected(play):
    assert play.click("JH").selected is None
    assert play.notice == "The Jack of hearts is covered. Only the top card can move."


def test_any_foundation_sends_a_card_to_its_own(play):
    assert play.click("AD").send("click f4").piles["f2"] == "AD"


def test_a_double_click_sends_a_card_home(play):
    assert play.click("AD").click("AD", "double").steps == ["t1-f"]


def test_a_double_click_on_a_card_that_fits_nowhere_moves_nothing(play):
    assert play.click("7H").click("7H", "double").steps == []


def test_a_double_click_whose_first_click_put_the_card_down_sends_nothing(play):
    play.click("AD").click("AD").click("AD", "double")
    assert (play.selected, play.steps) == ("AD", [])


def test_a_double_click_whose_first_click_made_a_move_sends_nothing():
    play = Play("bakers-dozen", t1="2C", t2="3H", f1="AC", f3=up_to("2H"))
    play.click("2C").click("3H").click("3H", "double")
    assert (play.steps, play.notice) == (["t1-t2"], "")


def test_a_card_that_has_left_its_pile_completes_a_move_but_starts_none(play):
    stale = f"click t2 {play.id_of('5S')}"
    play.click("5S").click("6S")
    assert play.send(stale).selected is None
    late = Play("bakers-dozen", t1="6C 9H", t2="TS", t3="5D")
    stale = f"click t1 {late.id_of('9H')}"
    assert late.click("9H").click("TS").click("5D").send(stale).steps == ["t1-t2", "t3-t1"]


def test_a_drag_ignores_the_selection(play):
    assert play.click("9S").send(f"move {play.id_of('5S')} t4").steps == ["t2-t4"]


def test_a_new_move_after_undo_replaces_redo(play):
    play.click("5S").click("6S").send("undo").click("5H").click("6S").send("redo")
    assert play.steps == ["t6-t4"]
    assert play.notice == "There is nothing to redo."


def test_restart_keeps_the_moves_for_redo(play):
    dealt = play.piles
    played = play.click("5S").click("6S").click("AD").send("click f2").piles
    assert play.send("restart").piles == dealt
    assert "Undo brings your moves back" in play.notice
    assert play.send("redo").send("redo").piles == played


def test_one_tap_prefers_the_foundation_then_a_card():
    play = Play("bakers-dozen", {"one_tap": True})
    assert play.click("AD").click("5S").steps == ["t1-f", "t2-t4"]
    assert play.click("5S", "double").steps == ["t1-f", "t2-t4"]


def test_a_move_is_narrated_with_the_card_that_it_uncovers(play):
    assert play.click("5S").click("6S").narration == [
        "5 of spades selected.",
        "5 of spades to column 4, on the 6 of spades.",
        "Uncovers the 4 of clubs.",
    ]
