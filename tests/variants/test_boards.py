"""The board format."""

import re
from itertools import islice, zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.positions import WINS, after
from variants import VARIANTS
from variants.boards import BoardError, decode, read_board, write_board
from variants.boards.writing import has_plain_board
from variants.solver import is_open

RULES, FREECELL = VARIANTS["eight-off"], VARIANTS["freecell"]
OPEN = [slug for slug, variant in VARIANTS.items() if is_open(variant)]
PLAIN = [slug for slug in OPEN if has_plain_board(VARIANTS[slug])]
DATA = Path(__file__).parent.parent / "data"
CLEAN = (DATA / "eight-off-1.txt").read_text()
HEAD, COLUMNS = CLEAN.split("\n", 1)
SYMBOLS = str.maketrans({"C": "♣", "D": "♦\ufe0f", "H": "♡", "S": "♠"})

AS_PEOPLE_SAVE_IT = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without its mark": CLEAN.encode("utf-16-be"),
    "1 for an Ace": CLEAN.replace("A", "1").replace("T", "10").encode(),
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


@pytest.mark.parametrize("slug", OPEN)
def test_any_position_survives_writing_and_reading(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    for made in range(0, len(line), 9):
        position = after(slug, deal, line[:made])
        assert read_board(variant, write_board(variant, position)).describe() == position.describe()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("KD", "JD"), r"Line 2: the Jack of diamonds \(JD\) appears twice"),
        (CLEAN.replace("KD", "JD"), r"on this line. Missing: the King of diamonds \(KD\)$"),
        (f"Founds: S-2\n{CLEAN}", r"Line 8: the Ace .* on line 1. .* 2 of spades \(2S\)"),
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


def in_rows(variant, position):
    """The labels, then the columns as a screen shows them."""
    labels = write_board(variant, position).splitlines()[: -len(variant.columns)]
    rows = zip_longest(*(map(str, position[column]) for column in variant.columns), fillvalue="")
    return "\n".join([*labels, *map(" ".join, rows)]) + "\n"


def read(variant, text):
    remarks = []
    return read_board(variant, text, remarks.append).describe(), remarks


def test_the_impossible_deal_is_read_as_it_looks_on_screen():
    text = (DATA / "freecell-11982-in-rows.txt").read_text()
    for typed in (text, f"\n{text}", f"{text}\n", f"Game #11982\n\n{text}".replace("\n", "\n\n")):
        piles, [remark] = read(FREECELL, typed)
        assert piles == FREECELL.deal(11982).describe()
        assert "read in rows" in remark


def test_a_deal_of_no_fixed_shape_is_not_read_in_rows():
    variant = VARIANTS["citadel"]
    with pytest.raises(BoardError, match="not clear which way"):
        read_board(variant, in_rows(variant, variant.deal(1)))


@pytest.mark.parametrize("slug", [slug for slug in PLAIN if slug != "citadel"])
def test_a_deal_is_read_either_way_and_only_rows_are_remarked_on(slug):
    variant = VARIANTS[slug]
    deal = variant.deal(617)
    assert read(variant, write_board(variant, deal)) == (deal.describe(), [])
    piles, remarks = read(variant, in_rows(variant, deal))
    assert (piles, len(remarks)) == (deal.describe(), 1)


@pytest.mark.parametrize("slug", PLAIN)
def test_a_game_under_way_in_rows_is_refused_not_misread(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    for made in range(2, 10):  # by when a column has changed
        text = in_rows(variant, after(slug, deal, line[:made]))
        if re.search(
            r"\S {4}\S", text
        ):  # three unpadded gaps are the very text of one that is lined up
            continue
        with pytest.raises(BoardError, match="not clear which way these lines run"):
            read_board(variant, text)


def lines_of(shape, mark=""):
    cards = map(str, FREECELL.pack)
    return "".join(mark + " ".join(islice(cards, count)) + "\n" for count in shape)


@pytest.mark.parametrize(
    ("slug", "shape", "message"),
    [
        ("freecell", [52], "Line 1: all the cards are on one line.* each of the 8 columns"),
        ("bakers-dozen", [52], "all the cards are on one line"),
        ("freecell", [26, 26], "Line 1: 26 cards are too many for one column"),
        ("freecell", [8, 8, 8, 8, 8, 7, 4, 1], 'not clear.* colon.* "Rows:"'),
        ("freecell", [8, 8, 8, 0, 8, 8, 8, 4], "not clear"),
        ("eight-off", [8, 8, 8, 8, 8, 8, 4], "not clear"),
        ("bakers-dozen", [7] * 4 + [6] * 4, "not clear"),
        ("streets-and-alleys", [13] * 4, "Each line seems to hold two rows"),
    ],
)
def test_a_doubtful_shape_is_explained_and_colons_settle_it(slug, shape, message):
    variant = VARIANTS[slug]
    with pytest.raises(BoardError, match=message):
        read_board(variant, lines_of(shape))
    position = read_board(variant, lines_of(shape, ": "))
    assert [len(position[column]) for column in variant.columns[: len(shape)]] == shape
    assert read(variant, write_board(variant, position)) == (position.describe(), [])


@pytest.mark.parametrize(
    ("shape", "heights"),
    [
        ([7, 0, 9, 7, 0, 10, 9, 10], [7, 0, 9, 7, 0, 10, 9, 10]),
        ([0, 7, 9, 7, 0, 10, 9, 10], [0, 7, 9, 7, 0, 10, 9, 10]),
        ([7, 0, 9, 7, 10, 9, 10, 0], [7, 0, 9, 7, 10, 9, 10, 0]),
        ([0, 7, 0, 9, 7, 0, 10, 9, 10, 0], [7, 0, 9, 7, 0, 10, 9, 10]),
        ([7, 0, 9, 7, 10, 9, 10], [7, 9, 7, 10, 9, 10, 0, 0]),
        ([13] * 4, [13] * 4 + [0] * 4),
    ],
)
def test_a_blank_line_is_an_empty_column_when_that_makes_the_count_exact(shape, heights):
    position = read_board(FREECELL, f"\nFounds: H-0\n{lines_of(shape)}")
    assert [len(position[column]) for column in FREECELL.columns] == heights


def test_a_foundation_may_stand_at_1():
    variant = VARIANTS["beleaguered-castle"]
    text = write_board(variant, variant.deal(1)).replace("-A", "-1")
    assert read_board(variant, text).describe() == variant.deal(1).describe()


@given(st.binary(max_size=60), st.integers(0, len(CLEAN)))
def test_a_damaged_board_is_read_whole_or_refused(damage, at):
    try:
        position = read_board(RULES, decode(CLEAN[:at].encode() + damage + CLEAN[at:].encode()))
    except BoardError:
        return
    assert sorted(card[:2] for cards in position.values() for card in cards) == sorted(
        card[:2] for card in RULES.pack
    )
