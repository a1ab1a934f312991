"""Declarations that no registered game uses, and the words in which new rules refuse a move."""

import pytest

from tests.positions import WINS, position_of, up_to
from variants import VARIANTS, IllegalMove, InvalidRules
from variants.boards import read_board, write_board
from variants.building import Build, Lift, SpacesFrom
from variants.dealing import TWO_DECKS, Shuffler, named
from variants.foundations import Crossing, Ranks
from variants.moves import Merci, parse_move
from variants.position import UNCHOSEN, Position
from variants.rules.declarations import numbered
from variants.rules.safe_cards import only_moves_a_space, safe_move
from variants.stocks import DealRound, DealToReserves


def changed(slug, **declared):
    return type("Changed", (type(VARIANTS[slug]),), {"slug": "changed", **declared})()


def moves(variant, position):
    return sorted(map(str, variant.legal_moves(position)))


def refusal(variant, position, move):
    with pytest.raises(IllegalMove) as error:
        variant.play(position, move)
    return str(error.value)


def test_a_merci_is_had_once_and_only_after_the_last_redeal():
    lucie, fans = changed("la-belle-lucie", merci=True), {"t1": "AC 9D KH", "t2": "5S"}
    assert "after the last redeal" in refusal(
        lucie, position_of("la-belle-lucie", 1, **fans), "t1^3"
    )
    position = position_of("la-belle-lucie", 2, **fans)
    assert moves(lucie, position) == ["t1^2", "t1^3"]
    assert "is covered" in refusal(lucie, position, "t1-t1x3")
    assert "buried in a fan" in refusal(lucie, position, "t2^2")
    assert "No buried card" in refusal(VARIANTS["la-belle-lucie"], position, "t1^3")
    after = lucie.play(position, "t1^3")
    assert (after.describe()["t1"], moves(lucie, after)) == ("9D KH AC", ["t1-f"])
    assert "already drawn" in refusal(lucie, after, "t1^2")
    assert Position.from_json(after.to_json()) == after != after.with_used(0)
    assert isinstance(parse_move("t1^3"), Merci)


def test_a_merci_leaves_face_down_cards_alone():
    yukon = changed("yukon", merci=True)
    assert moves(yukon, position_of("yukon", t1="2c 9D 5D")) == ["t1^2"]


def test_cards_cross_between_a_suits_foundations():
    position = position_of("crescent", 3, f1=up_to("JC"), f2="KC QC", t1="QD", t2="KC", f4="KD")
    crescent = changed("crescent", crossing=Crossing.BOTH_WAYS)
    assert moves(crescent, position) == ["f1-f2", "f2-f1", "t1-f4"]
    assert moves(VARIANTS["crescent"], position) == ["t1-f4"]


def test_no_two_cards_running_cross_to_the_centre():
    windmill = changed("windmill", crossing=Crossing.TO_THE_CENTRE)
    position = position_of("windmill", f1=up_to("TC"), f2="KH QH JH", f3="KS", t1="QD")
    assert moves(windmill, position) == ["f2-f1", "t1-f3"]
    position = windmill.play(position, "f2-f1")
    assert "another foundation" in refusal(windmill, position, "f2-f1")
    assert "f3-f1" in moves(windmill, windmill.play(position, "t1-f1"))


def test_a_space_may_be_kept_for_the_waste_or_owed_to_a_reserve():
    piles = {"t1": "9C", "t2": "4D", "t3": "4H", "w": "JS"}
    seasons = changed("four-seasons", spaces_from=SpacesFrom.WASTE)
    assert moves(seasons, position_of("four-seasons", **piles)) == ["w-t4", "w-t5"]
    duchess = changed("duchess", spaces_from=SpacesFrom.RESERVES_AT_ONCE)
    position = position_of("duchess", r2="3S", r3="AS", s="7d", **piles)
    assert moves(duchess, position) == ["r2-t4", "r3-t4"]
    assert refusal(duchess, position, "deal") == "First fill the empty column from a reserve"


def test_a_pocket_may_have_to_go_back_whole():
    position = position_of("miss-milligan", t1="8H", t2="7D", r1="7S 6H", t3="7C")
    assert "r1-t3" in moves(VARIANTS["miss-milligan"], position)
    whole = changed("miss-milligan", pocket_returns_whole=True)
    assert [move for move in moves(whole, position) if move[0] == "r"] == ["r1-t1x2"]


def test_a_braids_corners_take_the_waste_once_the_reserve_is_gone():
    braid, piles = changed("braid", refills_from_waste=True), {"t1": "AC", "t5": "AD", "w": "9H"}
    position = position_of("braid", r1="5S", **piles)
    assert str(braid.play(position, "t1-f").top("t1")) == "5S"
    assert str(braid.play(position, "t5-f").top("t5")) == "9H"
    assert str(braid.play(position_of("braid", **piles), "t1-f").top("t1")) == "9H"


def test_the_other_traditional_ways():
    tomb = changed("napoleons-tomb", place_for_rank=6)
    dealt = tomb.deal(1)
    assert "w-t5" in moves(tomb, dealt.with_piles({"w": named("6H")}))
    assert "w-t5" not in moves(tomb, dealt.with_piles({"w": named("5H")}))

    eagle = position_of("eagle-wing", **{f"t{n}": "KS" for n in range(2, 9)}, t1="QS")
    assert moves(VARIANTS["eagle-wing"], eagle)
    assert not moves(changed("eagle-wing", builds=False), eagle)

    baroness = changed("baroness", stock=DealRound(False, fills_spaces_first=True))
    assert "deal" not in moves(baroness, position_of("baroness", t1="2C 3C", s="4c"))
    assert "deal" in moves(baroness, position_of("baroness", t1="2C", s="4c"))

    assert len(changed("forty-and-eight", cards_per_column=5).deal(1)["t8"]) == 5
    assert changed("osmosis", columns_face_up=True).deal(1).describe()["t1"].isupper()
    hidden = changed("crescent", columns_face_up=False).deal(1).describe()["t1"]
    assert hidden == "3d qc 2d qc 6c QD"
    eights = changed("double-freecell", cells=8, foundation_suits="CCDDHHSS", foundation_ranks=())
    assert eights.description.builds_up_in_suit


def test_the_first_decks_twin_is_the_one_set_aside():
    order = Shuffler.for_deal(3).dealing_order(numbered(TWO_DECKS))
    rest = [card[:2] for card in order if card.id != 0]
    assert [card[:2] for card in VARIANTS["windmill"].shuffled(Shuffler.for_deal(3))][1:] == rest


def test_nothing_goes_home_by_itself_where_that_would_make_a_choice():
    chessboard = position_of("chessboard", t1="AC").with_base(UNCHOSEN)
    assert not safe_move(VARIANTS["chessboard"], chessboard)
    congress = VARIANTS["congress"]
    assert not safe_move(congress, position_of("congress", t1="AC", w="9D AH"))
    assert safe_move(congress, position_of("congress", t1="5D AC", w="9D AH")).source == "t1"


def test_a_card_that_moves_to_its_own_row_of_the_gallery_does_more_than_move_a_space():
    gallery, position = (
        VARIANTS["picture-gallery"],
        position_of("picture-gallery", t1="3H", t9="3S"),
    )
    assert not only_moves_a_space(gallery, position, parse_move("t1-t10"))
    assert only_moves_a_space(gallery, position, parse_move("t9-t10"))


@pytest.mark.parametrize(
    ("slug", "piles", "move", "reason"),
    [
        ("indian", {"t1": "7H", "t2": "8H"}, "t1-t2", "goes on an 8 of any other suit"),
        ("martha", {"t1": "8S 7H"}, "t1-t2x2", "An empty column takes only one card"),
        ("duchess", {"t1": "8S 7H", "t2": "8C"}, "t1-t2", "onto another only as a whole"),
        ("duchess", {"t1": "9H 8S 7H"}, "t1-t2x2", "onto another only as a whole"),
        ("duchess", {"r1": "2S", "w": "8C"}, "w-t2", "until the reserves are empty"),
        ("eagle-wing", {"r1": "2s as"}, "r1-f", "The reserve only fills spaces"),
        ("miss-milligan", {"t1": "7H", "s": "2c"}, "t1-r1", "until the stock is empty"),
        ("miss-milligan", {"t1": "7H", "r1": "2C"}, "t1-r1", "The pocket takes cards only"),
        ("picture-gallery", {"t1": "7H", "r1": "2C"}, "t1-r1", "A reserve takes cards only"),
        ("braid", {"f1": "AC", "f2": "AC", "t1": "QC"}, "t1-f", "needs the King of clubs first"),
        ("braid", {"f1": "AC 2C", "f2": "AC", "t1": "QC"}, "t1-f", "needs the 3 of clubs first"),
        ("braid", {"r1": "7H"}, "r1-t5", "That card can go only to a foundation"),
        ("bisley", {"t1": "7H"}, "t1-f6", "That foundation needs the King of hearts"),
        ("bisley", {"f1": up_to("QC"), "f2": "KC", "t1": "7H"}, "t1-f1", "is complete"),
        ("napoleons-tomb", {"w": "8H"}, "w-f2", "That foundation starts with a 7"),
        ("osmosis", {"f1": "AC", "f2": "AH", "w": "8H"}, "w-f", "before its own has an 8"),
        ("osmosis", {"f1": "AC", "w": "8H"}, "w-f", "needs the Ace of hearts first"),
        ("picture-gallery", {"t1": "7H", "r1": "TH"}, "r1-t1", "does not start with a 4"),
        ("picture-gallery", {"t1": "4H", "r1": "TH"}, "r1-t1", "needs the 7 of hearts"),
        ("picture-gallery", {"r1": "TH"}, "r1-t9", "Only a 3 can fill"),
        ("picture-gallery", {"r1": "TH"}, "r1-f", "Only an Ace can go"),
        ("baroness", {"r1": "TH"}, "r1-t1", "Only a card from a column"),
    ],
)
def test_a_refusal_names_the_rule(slug, piles, move, reason):
    assert reason in refusal(VARIANTS[slug], position_of(slug, **piles), move)


@pytest.mark.parametrize(
    ("slug", "declared", "cause"),
    [
        ("freecell", {"refills_from_waste": True}, "needs the stock Draw"),
        ("napoleons-tomb", {"refills_from_waste": True}, "a card in every column"),
        ("klondike", {"reserve_only_refills": True}, "needs `refills_from_reserve`"),
        ("canfield", {"pocket": True}, "must be the only reserve"),
        ("klondike", {"pocket_returns_whole": True}, "needs a `pocket`"),
        ("freecell", {"spaces_from": SpacesFrom.WASTE}, "names the waste"),
        ("cruel", {"spaces_take_one": True}, "`refills` is off"),
        ("easthaven", {"stock": DealToReserves()}, "needs a Deal with `reserves`"),
        ("duchess", {"chooses_base": False}, "needs `chooses_base`"),
        ("duchess", {"takes_back": True}, "be chosen again"),
        ("canfield", {"chooses_base": True}, "foundations that start empty"),
        ("bisley", {"chooses_direction": True}, "leaves no base rank or direction"),
        ("freecell", {"crossing": Crossing.BOTH_WAYS}, "run in both directions"),
        ("freecell", {"foundation_ranks": (Ranks(1, 12),)}, "no room for the King"),
        ("freecell", {"foundation_ranks": (Ranks(0, 12),)}, "must be a sequence of Ranks"),
        ("freecell", {"foundation_build": Build.ANY_SUIT}, "must name no suit"),
        ("crescent", {"foundation_ranks": (Ranks(),)}, "dealt to f2 could not"),
        ("spider", {"chooses_base": True}, "no order can be declared"),
        ("freecell", {"set_aside": named("AC AC")}, "a card that `pack` lacks"),
        ("freecell", {"lift": Lift.LAST_CARD}, "`lift` must be"),
        ("golf", {"merci": True}, "`merci` would be ignored"),
        ("klondike", {"cards_per_column": 5}, "`cards_per_column` would be ignored"),
    ],
)
def test_declarations_that_do_not_fit_together_are_refused(slug, declared, cause):
    with pytest.raises(InvalidRules, match=cause):
        changed(slug, **declared)


def test_a_board_holds_what_the_player_chose_and_used():
    """Along a win of each game whose position has more to it than its piles."""
    for slug in ("duchess", "chessboard", "braid", "crescent", "addiction", "osmosis", "martha"):
        variant, (deal, line) = VARIANTS[slug], WINS[slug]
        position = variant.deal(deal)
        for made, move in enumerate(line):
            if made < 2 or made % 20 == 0:
                read = read_board(variant, write_board(variant, position))
                assert (read.base, read.redeals) == (position.base, position.redeals), slug
                assert moves(variant, read) == moves(variant, position), slug
            position = variant.play(position, move)
    fan = changed("fan", merci=True)
    drawn = fan.play(fan.deal(1), "t1^3")
    assert write_board(fan, drawn).endswith("merci: 1\n")
    assert read_board(fan, write_board(fan, drawn)).used == drawn.used
