"""What a screen reader hears of redeals, reserves, base ranks and rows."""

import re

import pytest

from games.play import narration
from games.play.history import play_through
from tests.positions import WINS, position_of
from variants import VARIANTS
from variants.cards import a_rank, rank_name
from variants.moves import parse_move

pytestmark = pytest.mark.one_database


def heard(slug, position, *moves):
    line = play_through(VARIANTS[slug], position, map(parse_move, moves))
    return [str(sentence) for sentence in narration.moves(VARIANTS[slug], line)]


def along_a_win(slug):
    """Each move, with the positions before and after it."""
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    before = variant.deal(deal)
    for move in line:
        after = variant.play(before, move)
        yield before, move, after
        before = after


@pytest.mark.parametrize("slug", ["la-belle-lucie", "gaps"])
def test_a_redeal_reads_out_no_cards(slug):
    assert heard(slug, VARIANTS[slug].deal(1), "deal", "deal") == [
        "Shuffle and redeal.",
        "1 redeal is left.",
        "Shuffle and redeal.",
        "That was the last redeal.",
    ]


def test_a_refill_from_the_reserve_is_told_with_the_card_that_it_uncovers():
    before, move, after = next(
        (before, move, after)
        for before, move, after in along_a_win("canfield")
        if move.startswith("t") and len(after["r1"]) < len(before["r1"])
    )
    assert heard("canfield", before, move)[1:] == [
        f"The {before.top('r1').name} from the reserve fills column {move[1]}.",
        f"Uncovers the {after.top('r1').name}.",
    ]


def test_a_move_in_a_row_names_its_neighbour_and_what_the_new_gap_takes():
    assert heard("gaps", VARIANTS["gaps"].deal(1), "t8-t30") == [
        "5 of hearts to row 3, place 4, after the 4 of hearts.",
        "The gap at row 1, place 8 takes the 8 of clubs.",
    ]


def test_gaps_are_labelled_with_what_they_take(guest):
    page = guest.open("/play/gaps/1/").text
    assert re.findall(r'aria-label="(Row [^"]*empty[^"]*)"', page) == [
        "Row 1, place 13, empty, takes the 6 of spades",
        "Row 2, place 9, empty, takes the Queen of spades",
        "Row 2, place 10, empty, nothing fits",
        "Row 3, place 4, empty, takes the 5 of hearts",
    ]
    assert 'aria-label="Redeal, 2 redeals left, Shuffle and redeal"' in page


def test_an_empty_foundation_is_labelled_with_the_base_rank(guest):
    base = VARIANTS["canfield"].deal(1).base
    page = guest.open("/play/canfield/1/").text
    assert page.count(f'empty, starts with {a_rank(base)}"') == 3


def test_a_choice_for_the_whole_game_is_announced():
    duchess = VARIANTS["duchess"].deal(1)
    rank = rank_name(duchess.top("r1").rank)
    assert heard("duchess", duchess, "r1-f")[-1] == f"The base rank is {rank}."
    braid = position_of("braid", f1="AC", t5="KC", t6="QC")
    assert heard("braid", braid, "t5-f", "t6-f") == [
        "King of clubs to foundation 1.",
        "The foundations are built down.",
        "Queen of clubs to foundation 1.",
    ]


def test_reserves_are_read_out_when_dealt_to_and_a_hidden_one_is_not_called_empty():
    assert heard("bristol", position_of("bristol", s="5c 9h"), "deal")[1:] == [
        "9 of hearts on reserve 1.",
        "5 of clubs on reserve 2.",
    ]
    assert heard("eagle-wing", position_of("eagle-wing", t1="AC", r1="2h 3h 4h"), "t1-f")[1:] == [
        "The 4 of hearts from the reserve fills pile 1."
    ]
