"""What is particular to the games beyond the open builders."""

import pytest

from tests.positions import position_of, up_to
from variants import VARIANTS, IllegalMove
from variants.assists.finishing import finishing_moves
from variants.rules.safe_cards import safe_move

FULL_CELLS = {"c1": "KC", "c2": "KD", "c3": "KH", "c4": "KS"}


def test_freecell_has_microsofts_deal_numbers():
    dealt = VARIANTS["freecell"].deal(1)
    assert [str(dealt[f"t{n}"][0]) for n in range(1, 9)] == [
        "JD",
        "2D",
        "9H",
        "JC",
        "5D",
        "7H",
        "7C",
        "5H",
    ]


@pytest.mark.parametrize(
    ("slug", "piles", "move", "reason"),
    [
        ("freecell", {"t1": "7H", "t2": "8D"}, "t1-t2", "The 7 of hearts goes on a black 8"),
        ("freecell", {"t1": "7H", **FULL_CELLS}, "t1-c", "No cell is free"),
        ("freecell", {"t1": "8D 7H"}, "t1-t2x2", "only when they run down in alternating colours"),
        ("freecell", {"c1": "7H"}, "c1-c", "That card is already in a cell"),
        ("bakers-game", {"t1": "7H", "t2": "8D"}, "t1-t2", "goes on the 8 of hearts"),
        ("eight-off", {"t1": "7H"}, "t1-t2", "Only a King can fill an empty column"),
        (
            "seahaven-towers",
            {"t1": "7H 6H 5H", "t2": "8H", **FULL_CELLS, "c4": ""},
            "t1-t2x3",
            "That run has 3 cards, and there is room to move only 2 cards",
        ),
        ("klondike", {"t1": "7h 6S"}, "t1-t2x2", "That card is face down"),
        ("klondike", {"w": "7H 6S"}, "w-t2x2", "Only the top card can move"),
        ("klondike", {"t1": "7H"}, "deal", "The stock is empty"),
        ("yukon", {"t1": "2H AS"}, "t1-fx2", "Cards go to a foundation one at a time"),
        (
            "spider",
            {"t1": "7H", "s": "2c " * 10},
            "deal",
            "Fill every empty column before you deal",
        ),
        ("spider", {"t1": "7H 6S"}, "t1-t2x2", "only when they run down in one suit"),
        ("spider", {"t1": "AH"}, "t1-f", "Only a whole suit, King to Ace, leaves the table"),
        ("forty-thieves", {"t1": "3C", "f1": up_to("5C")}, "t1-f", "needs the Ace of clubs first"),
        ("forty-thieves", {"w": "3C"}, "deal", "The stock is empty"),
        ("golf", {"t1": "QH", "w": "KS"}, "t1-w", "Nothing can be played on a King"),
        ("golf", {"t1": "KH", "w": "AS"}, "t1-w", "The Ace of spades takes a 2$"),
        ("tripeaks", {"t28": "5H", "w": "KS"}, "t28-w", "takes a Queen or an Ace"),
        ("pyramid", {"t1": "6H", "t2": "7S"}, "t1+t2", "The 6 of hearts is still covered"),
        ("pyramid", {"t22": "6H", "w": "8S"}, "t22+w", "Those two add up to 14, not 13"),
        ("pyramid", {"t22": "5H"}, "t22-f", "The 5 of hearts needs an 8"),
        ("pyramid", {"w": "5H", "redeals": 2}, "deal", "All 3 passes through the stock are used"),
        ("monte-carlo", {"t5": "6H", "t6": "6S"}, "t5+t6", "must touch, by a side or a corner"),
        ("monte-carlo", {"t1": "6H", "t2": "7S"}, "t1+t2", "two cards of the same rank"),
        ("monte-carlo", {"t1": "6H"}, "deal", "There are no gaps to close"),
    ],
)
def test_each_game_explains_its_own_refusals(slug, piles, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        VARIANTS[slug].play(position_of(slug, **piles), move)


@pytest.mark.parametrize(
    ("slug", "stock", "is_stuck"),
    [
        ("klondike", "2c 9d 4s", False),  # the 9 of diamonds will come up
        ("klondike", "2c 7d 4s", True),
        ("klondike-draw-3", "2c 9d 4s", True),  # it never comes to the top
        ("klondike-draw-3", "9d 2c 4s", False),
        ("forty-thieves", "2c 7d 4s", False),  # a single pass is not looked into
    ],
)
def test_an_endless_stock_is_stuck_once_a_whole_pass_offers_nothing(slug, stock, is_stuck):
    variant = VARIANTS[slug]
    position = position_of(slug, s=stock, **dict.fromkeys(variant.columns, "TS"))
    assert variant.is_stuck(position) == is_stuck


def test_a_free_cell_is_a_move():
    columns = dict.fromkeys(VARIANTS["freecell"].columns, "TS")
    assert VARIANTS["freecell"].is_stuck(position_of("freecell", **columns, **FULL_CELLS))
    one_free = position_of("freecell", **columns, **FULL_CELLS | {"c4": ""})
    assert not VARIANTS["freecell"].is_stuck(one_free)


def test_finish_sends_the_right_twin_first():
    variant = VARIANTS["forty-thieves"]
    homes = {f"f{n}": up_to(f"K{suit}") for n, suit in enumerate("CCDDHH", 1)}
    # Only one Jack can go up at once, and it must be the one that covers the Ten.
    piles = {"f7": up_to("TS"), "f8": up_to("9S"), "t1": "JS", "t2": "KS KS QS QS TS JS"}
    line = finishing_moves(variant, position_of(variant.slug, **homes, **piles))
    assert [str(move) for move in line[:3]] == ["t2-f", "t2-f", "t1-f"]


@pytest.mark.parametrize(
    ("slug", "piles", "is_safe"),
    [
        ("freecell", {"t1": "4H", "f1": up_to("2C"), "f4": up_to("2S"), "f2": "AD"}, True),
        ("freecell", {"t1": "4H", "f1": up_to("2C"), "f4": "AS", "f2": "AD"}, False),
        ("bakers-game", {"t1": "4H"}, True),
        ("yukon", {"t1": "4H", "f1": up_to("2C"), "f4": up_to("2S"), "f2": "AD"}, False),
        ("yukon", {"t1": "4H", "f1": up_to("3C"), "f4": up_to("3S")}, True),
        ("klondike", {"w": "4H", "f1": up_to("3C"), "f4": up_to("3S"), "f2": "AD"}, True),
        ("klondike-draw-3", {"w": "4H", "f1": up_to("3C"), "f4": up_to("3S"), "f2": "AD"}, False),
    ],
)
def test_what_autoplay_may_send_depends_on_the_rules(slug, piles, is_safe):
    position = position_of(slug, f3=up_to("3H"), **piles)
    assert bool(safe_move(VARIANTS[slug], position, held=())) == is_safe


def test_with_two_decks_autoplay_waits_until_a_twin_has_a_place_too():
    variant = VARIANTS["forty-thieves"]
    assert not safe_move(variant, position_of(variant.slug, t1="2C", f1="AC"), held=())
    assert safe_move(variant, position_of(variant.slug, t1="2C", f1="AC", f2="AC"), held=())
