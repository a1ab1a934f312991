"""Positions of any game, written pile by pile."""

import pytest

from tests.positions import WINS, after
from variants import VARIANTS
from variants.boards import BoardError, read_board, write_board

KLONDIKE = VARIANTS["klondike"]
DEALT = write_board(KLONDIKE, KLONDIKE.deal(1))


def facts(position):
    return position.describe(), position.redeals, position.base, position.shuffle


@pytest.mark.parametrize("slug", WINS)
def test_every_position_of_a_win_is_read_as_it_was_written(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    for made in range(0, len(line), len(line) // 4):
        position = after(slug, deal, line[:made])
        assert facts(read_board(variant, write_board(variant, position))) == facts(position)


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffMy game\r\n" + DEALT.replace("\n", " \r\n\r\n"),
        DEALT.replace("TS", "10♠").replace("t1:", "T1 :"),
        "".join(reversed(DEALT.splitlines(keepends=True))).replace(" ", ",\t"),
        DEALT.replace("w:\n", ""),
    ],
)
def test_a_board_as_people_type_it_is_the_same_board(typed):
    assert facts(read_board(KLONDIKE, typed)) == facts(KLONDIKE.deal(1))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            DEALT.replace("QH", "TS"),
            "Line 2: the 10 of spades .TS. appears twice. It is also on line 1. Missing: the Queen",
        ),
        (DEALT.replace("QH", "QX"), 'Line 1: "QX" is not a card'),
        (DEALT.replace("t2", "t1"), "Line 2: t1 is given twice"),
        (DEALT.replace("t2", "t9"), "has no pile t9"),
        (DEALT.replace("7h TS", "7H ts"), "Line 2: a face-down card"),
        (DEALT.replace("t1: QH", "t1:").replace("f3:", "f3: QH"), "f3 cannot take the Queen"),
        (DEALT + "redeals: 1", "at most 0 redeals"),
        (DEALT.replace("t2: ", ""), "Line 2: start each line with its pile"),
    ],
)
def test_a_wrong_board_is_refused_with_its_cause(typed, message):
    with pytest.raises(BoardError, match=message):
        read_board(KLONDIKE, typed)
