"""What the table says of the cards that its piles want."""

import re

import pytest

from games.models.preferences import Preferences
from games.table.board import Board
from games.table.placeholders import index_of, placeholder_for
from tests.positions import after, position_of
from variants import VARIANTS


def drawn(slug, position=None):
    variant = VARIANTS[slug]
    board = Board(variant, position or variant.deal(1), Preferences(), status="playing")
    return board.slots() + board.cards()


def tags_of(slug, position=None):
    return dict(re.findall(r'data-beside="(\w+)"[^>]*><b>(.*?)</b>', drawn(slug, position)))


def test_an_empty_pile_shows_the_one_rank_that_it_takes_and_never_another():
    for slug, variant in VARIANTS.items():
        if variant.row_length or not variant.foundations:
            continue
        dealt, description = variant.deal(1), variant.description
        for pile in (*variant.columns, *variant.foundations):
            position = dealt.with_piles({pile: ()})
            wanted = {index_of(rank) for rank, _ in description.wanted(position, pile)}
            mark, shown, _ = placeholder_for(variant, position, pile)
            if shown:
                assert wanted == {shown} or (shown, len(wanted)) == ("?", 13), (slug, pile)
            elif len(wanted) == 1 and description.piles[pile].build:
                assert (wanted, mark in "CDHS") == ({"A"}, True) or mark == "king", (slug, pile)


def test_the_base_rank_is_a_question_until_it_is_chosen():
    assert drawn("duchess").count('starts with the rank that you choose">?<') == 4
    chosen = after("duchess", 1, ["r1-f"])
    assert drawn("duchess", chosen).count(f'">{index_of(chosen.base)}</button>') == 3
    assert [*tags_of("duchess", chosen).values()] == [
        f"up to {index_of((chosen.base - 2) % 13 + 1)}"
    ]


def test_the_pocket_is_closed_until_the_stock_is_empty():
    def mark(position):
        return placeholder_for(VARIANTS["miss-milligan"], position, "r1").mark

    assert mark(position_of("miss-milligan", s="2C")) == "closed"
    assert mark(position_of("miss-milligan")) == ""


def test_each_hour_says_its_last_card_until_it_has_it():
    hours = {f"f{hour}": f"up to {index_of(hour)}" for hour in range(1, 13)}
    assert tags_of("grandfathers-clock") == hours
    assert tags_of("grandfathers-clock", position_of("grandfathers-clock", f5="2S 3S 4S 5S")) == {}


@pytest.mark.parametrize(
    ("slug", "piles", "shown"),
    [
        ("braid", {"f1": "7C", "s": "6C 8C"}, {"f1": "↓6 ↑8"}),
        ("braid", {"f1": "7C", "f3": "7D 6D", "s": "6C 8C 5D"}, {"f1": "↓6", "f3": "↓5"}),
        ("bisley", {"f1": "AC", "f2": "KC", "t1": "2C QC"}, {"f1": "↑2", "f2": "↓Q"}),
        ("bisley", {"f1": "AC", "f2": "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"}, {}),
        ("napoleons-tomb", {"f1": "6C 5C 4C 3C 2C AC", "s": "6D"}, {"f1": "↓6"}),
        ("picture-gallery", {}, {"t1": "4·7·10·K", "t9": "3·6·9·Q", "t17": "2·5·8·J"}),
        ("klondike", {"f1": "AC"}, {}),
    ],
)
def test_tags_give_the_direction_and_the_ranks(slug, piles, shown):
    assert tags_of(slug, position_of(slug, **piles)) == shown


def test_only_the_pictures_that_started_rightly_are_settled():
    page = drawn("picture-gallery", position_of("picture-gallery", t1="4C 7C", t2="7D", t9="4H"))
    assert re.findall(r'data-card="(..)"[^>]* data-settled', page) == ["4C", "7C"]


def test_a_face_up_card_under_a_face_down_one_keeps_its_room():
    assert set(re.findall(r'data-down="(\d+)"', drawn("martha"))) == {"1"}
