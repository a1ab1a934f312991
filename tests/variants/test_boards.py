"""The board format, and the commands that print and solve it."""

import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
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


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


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


def test_deal_prints_the_board_format_or_else_the_piles():
    assert run("deal", "eight-off", "#1") == CLEAN
    assert run("deal", "seahaven-towers", "1").startswith("Freecells: - 2H 6H\nJD 9S")
    assert run("deal", "beleaguered-castle", "1").startswith("Foundations: H-A C-A D-A S-A\n")
    assert run("deal", "klondike", "1").startswith("t1: QH\nt2: 7h TS\n")


def test_solve_prints_a_row_for_each_deal():
    header, lost, won = run("solve", "beleaguered-castle", "--deals", "36-37", "--tsv").splitlines()
    assert header == "deal\tverdict\tcpu_ms\tline"
    assert lost.split("\t")[:2] == ["36", "unwinnable"]
    deal, verdict, _, line = won.split("\t")
    assert verdict == "winnable"
    assert VARIANTS["beleaguered-castle"].is_won(
        after("beleaguered-castle", int(deal), line.split())
    )


def test_solve_reads_a_file_or_standard_input(tmp_path, monkeypatch):
    (tmp_path / "board").write_text(CLEAN)
    assert "This position is winnable in" in run(
        "solve", "eight-off", "--board", tmp_path / "board"
    )
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode("utf-16"))))
    assert "\n-\twinnable\t" in run("solve", "eight-off", "--board", "-", "--tsv")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("deal", "freecel", "1"), "Did you mean freecell"),
        (("deal", "freecell", "0"), "not a deal number"),
        (("solve", "freecell", "--deals", "9-1"), "runs backwards"),
        (("solve", "freecell", "--deals", "1", "--seconds", "nan"), "not a number of seconds"),
        (("solve", "freecell", "--board", "no-such-file"), "Cannot read no-such-file"),
        (("solve", "golf", "--board", "-"), "only for an open game"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)
