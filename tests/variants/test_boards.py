"""The board format."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.positions import WINS, after
from variants import VARIANTS
from variants.boards import BoardError, decode, read_board, write_board
from variants.solver import is_open

RULES = VARIANTS["eight-off"]
CLEAN = (Path(__file__).parent.parent / "data" / "eight-off-1.txt").read_text()
HEAD, COLUMNS = CLEAN.split("\n", 1)
SYMBOLS = str.maketrans({"C": "♣", "D": "♦\ufe0f", "H": "♡", "S": "♠"})

AS_PEOPLE_SAVE_IT = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "lower case": CLEAN.lower().encode(),
    "10": CLEAN.replace("T", "10").encode(),
    "symbols": f"{HEAD}\n{COLUMNS.translate(SYMBOLS)}".encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "commas": CLEAN.replace(" ", ", ").replace("\n", ",,\n").encode(),
    "quoted": "".join(
        '"' + line.replace(" ", '";"') + '"\n' for line in CLEAN.split("\n")
    ).encode(),
    "hard spaces": CLEAN.replace(" ", "\xa0").encode("cp1252"),
    "colons": (HEAD + "\n" + "".join(f": {c}\n" for c in COLUMNS.splitlines())).encode(),
    "blank lines": CLEAN.replace("\n", "\n \n").encode(),
    "title": f"Eight Off #1, as dealt\n\n{CLEAN}".encode(),
    "title like a label": f"FreeCell deal 1\n{CLEAN}".encode(),
    "short labels": f"Founds: H-0 C-0 D-0 S-0\n{CLEAN.replace('Freecells', 'FC')}".encode(),
    "labels last": f"{COLUMNS}{HEAD}".encode(),
}


@pytest.mark.parametrize("data", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_board_reads_the_same_however_it_was_saved(data):
    assert read_board(RULES, decode(data)).describe() == RULES.deal(1).describe()


@pytest.mark.parametrize("slug", [slug for slug, rules in VARIANTS.items() if is_open(rules)])
def test_any_position_survives_writing_and_reading(slug):
    rules, (deal, line) = VARIANTS[slug], WINS[slug]
    for made in range(0, len(line), 9):
        position = after(slug, deal, line[:made])
        assert read_board(rules, write_board(rules, position)).describe() == position.describe()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("KD", "JD"), r"Line 2: the Jack of diamonds \(JD\) appears twice"),
        (f"Founds: S-2\n{CLEAN}", r"Line 3: the 2 of spades \(2S\) .* also on line 1"),
        (CLEAN.replace(" KD", ""), r"Missing: the King of diamonds \(KD\)$"),
        (CLEAN.replace("KD", "KX"), 'Line 2: "KX" is not a card'),
        (CLEAN.replace("9H 9S", "9H\n9S"), "Line 10: too many columns. Eight Off has 8"),
        (CLEAN.replace("6H -", "- - 6H"), "Line 1: too many free cells"),
        (f"Founds: H-X\n{CLEAN}", 'Line 1: "H-X" is not a foundation'),
        ("", "There are no cards here"),
        (CLEAN + " " * 65536, "the limit is 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(BoardError, match=message):
        read_board(RULES, text)


@given(st.binary(max_size=60), st.integers(0, len(CLEAN)))
def test_a_damaged_board_is_read_whole_or_refused(damage, at):
    try:
        position = read_board(RULES, decode(CLEAN[:at].encode() + damage + CLEAN[at:].encode()))
    except BoardError:
        return
    assert sorted(card[:2] for cards in position.values() for card in cards) == sorted(
        card[:2] for card in RULES.pack
    )
