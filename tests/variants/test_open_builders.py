import pytest

from tests.positions import position_of, up_to
from variants import VARIANTS, IllegalMove
from variants.cards import Card
from variants.dealing import sink_kings
from variants.families.open_builders import RankOnlyBuilder

DOZEN = VARIANTS["bakers-dozen"]
CASTLE = VARIANTS["beleaguered-castle"]
TRADITIONAL = VARIANTS["beleaguered-castle-traditional"]


def test_the_founding_games_share_the_rank_only_base():
    assert all(isinstance(game, RankOnlyBuilder) for game in (DOZEN, CASTLE, TRADITIONAL))


def test_bakers_dozen_deal_one():
    dealt = DOZEN.describe(DOZEN.deal(1))
    assert (dealt["t1"], dealt["t12"], dealt["f1"]) == ("6H JH 5C AD", "KH QH 6D 2D", "")


@pytest.mark.parametrize(
    ("dealt", "sunk"),
    [
        ("5C 9D 2H KS", "KS 9D 2H 5C"),
        ("5C KH 9D KS", "KH KS 9D 5C"),
        ("KC 6H KD AC", "KC KD 6H AC"),
    ],
)
def test_a_king_sinks_by_changing_places(dealt, sunk):
    assert " ".join(map(str, sink_kings(tuple(map(Card.parse, dealt.split()))))) == sunk


def test_both_castles_have_the_same_deals_with_the_aces_home():
    dealt = CASTLE.describe(CASTLE.deal(1))
    assert dealt["t1"] == "JD KD KS QH 8H 6C"
    assert [dealt[f"f{n}"] for n in range(1, 5)] == ["AC", "AD", "AH", "AS"]
    assert TRADITIONAL.deal(1) == CASTLE.deal(1)


def test_only_the_traditional_castle_refills_a_row():
    position = position_of(CASTLE.slug, t1="5C 9H")
    assert TRADITIONAL.describe(TRADITIONAL.play(position, "t1-t2"))["t2"] == "9H"
    with pytest.raises(IllegalMove, match=r"^Empty rows cannot be refilled$"):
        CASTLE.play(position, "t1-t2")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1-t2", "The 7 of hearts goes on an 8"),
        ("t1-t5", "Empty columns cannot be refilled"),
        ("t1-f", "The foundation needs the 3 of hearts first"),
        ("t1-t2x2", "The 8 of clubs is covered. Only the top card can move"),
        ("t3-t2", "The King of spades cannot go on another card. It needs its foundation"),
        ("f3-t4", "Cards do not come back off a foundation"),
        ("t1-t1", "That card is already there"),
        ("t5-t1", "That pile is empty"),
        ("t14-t1", "This game has no such pile"),
        ("t1-w", "Cards cannot be moved there"),
        ("t1+t2", "Cards are not paired in this game"),
        ("deal", "This game has no stock"),
        ("sideways", "'sideways' is not a move"),
    ],
)
def test_a_refusal_says_why(move, reason):
    position = position_of(DOZEN.slug, t1="8C 7H", t2="9D", t3="KS", t4="3S", f3=up_to("2H"))
    with pytest.raises(IllegalMove) as refusal:
        DOZEN.play(position, move)
    assert str(refusal.value) == reason


def test_stuck_means_no_legal_move():
    assert DOZEN.is_stuck(position_of(DOZEN.slug, t1="AC 7H", t2="9D"))
    assert not DOZEN.is_stuck(position_of(DOZEN.slug, t1="AC 7H", t2="8D"))
