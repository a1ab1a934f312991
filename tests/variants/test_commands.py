"""The commands that print and solve a deal."""

import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.positions import after
from variants import VARIANTS

BOARD = Path(__file__).parent.parent / "data" / "eight-off-1.txt"


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def test_deal_prints_the_board_format_or_else_the_piles():
    assert run("deal", "eight-off", "#1") == BOARD.read_text()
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


def test_solve_reads_a_file_or_standard_input(monkeypatch):
    assert "This position is winnable in" in run("solve", "eight-off", "--board", BOARD)
    typed = BOARD.read_text().encode("utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    assert "\n-\twinnable\t" in run("solve", "eight-off", "--board", "-", "--tsv")


def test_solve_says_when_it_reads_in_rows_but_not_in_its_table(capsys):
    arguments = "solve", "freecell", "--board", BOARD.with_name("freecell-11982-in-rows.txt")
    remark, verdict = run(*arguments).splitlines()
    assert "read in rows" in remark
    assert verdict.startswith("This position is unwinnable")
    table = [row.split("\t")[:2] for row in run(*arguments, "--tsv").splitlines()]
    assert table == [["deal", "verdict"], ["-", "unwinnable"]]
    assert capsys.readouterr().err == f"{remark}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("deal", "freecel", "1"), "Did you mean freecell"),
        (("deal", "freecell", "0"), "not a deal number"),
        (("solve", "freecell", "--deals", "9-1"), "runs backwards"),
        (("solve", "freecell", "--deals", "1", "--seconds", "nan"), "not a number of seconds"),
        (("solve", "freecell", "--board", "no-such-file"), "Cannot read no-such-file"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)
