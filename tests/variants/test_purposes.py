"""The reasons that hints give."""

import re
from pathlib import Path

import pytest

from tests.positions import position_of
from variants import VARIANTS
from variants.assists.purposes import Aim, Purpose, code_of, purpose_of
from variants.moves import parse_move


@pytest.mark.parametrize(
    ("piles", "line", "expected"),
    [
        ({"t1": "2c 7H", "t2": "8S"}, "t1-t2", ["TURN_UP"]),
        ({"t1": "2H AS", "t2": "3S", "f3": "AH"}, "t1-f t1-f", ["SAFE_HOME"]),
        ({"t1": "2H AS", "t2": "2D", "f3": "AH"}, "t1-t2 t1-f", ["REACH", "2H"]),
        ({"t1": "2H AS", "t2": "2D", "f3": "AH"}, "t1-t2", ["UNCOVER", "2H"]),
        ({"t1": "7H", "t2": "8S", "w": "KD"}, "t1-t2 w-t1", ["ROOM_FOR_KING", "KD"]),
        ({"t1": "7H", "t2": "8S"}, "t1-t2", ["EMPTY"]),
        ({"s": "ac 5d"}, "deal deal w-f", ["ONLY_MOVE"]),
        ({"s": "ac 5d"}, "deal", ["ONLY_MOVE"]),
    ],
)
def test_a_reason_is_given_only_when_the_line_bears_it_out(piles, line, expected):
    moves = [*map(parse_move, line.split())]
    purpose = purpose_of(VARIANTS["klondike"], position_of("klondike", **piles), moves)
    assert (purpose and purpose.stored) == expected
    assert not expected or Purpose.from_stored(expected).stored == expected


def test_the_reference_lists_every_code():
    reference = (Path(__file__).parents[2] / "docs" / "reference.md").read_text()
    table = reference.split("### Reasons for hints")[1].split("|---|---|")[1].split("\n\n")[0]
    codes = {code_of(None), *(code_of(Purpose(aim)) for aim in Aim)}
    assert set(re.findall("`(.+?)`", table)) == codes
