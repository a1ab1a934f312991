"""Boards in rows and in columns: each is read as it was meant, or refused."""

import random
import re
from functools import cache
from itertools import zip_longest

import pytest

from tests.positions import WINS
from tests.representatives import for_each_kind_of_pile
from variants import VARIANTS
from variants.boards import BoardError, has_plain_board, read_board, rows_heading, write_board

pytestmark = pytest.mark.soak

FOR_EACH_KIND_OF_PILE = for_each_kind_of_pile()
FREECELL, SEAHAVEN = VARIANTS["freecell"], VARIANTS["seahaven-towers"]
WITH_COLUMNS = [
    slug
    for slug, variant in VARIANTS.items()
    if not variant.one_card_places and (has_plain_board(variant) or slug in FOR_EACH_KIND_OF_PILE)
]
LATE = "Foundations: H-J C-T D-4 S-K\nFreecells: QD TD JD 9D\n"


@cache
def played(slug, step=7):
    """Positions along a win, and a few random moves away from each."""
    variant, chance, (deal, line) = VARIANTS[slug], random.Random(slug), WINS[slug]
    position, positions = variant.deal(deal), []
    for made, move in enumerate(line):
        if made % max(step, len(line) * step // 70) == 0:
            astray = position
            for _ in range(chance.randint(1, 6)):
                if moves := variant.legal_moves(astray):
                    astray = variant.play(astray, chance.choice(moves))
            positions += [position, astray]
        position = variant.play(position, move)
    return [*positions, position]


def facts(position):
    return position.describe(), position.redeals, position.base, position.shuffle


def labels(variant, position):
    lines = write_board(variant, position).splitlines()
    if has_plain_board(variant):
        return lines[: -len(variant.columns)]
    return [line for line in lines if not line.startswith("t")]


def in_rows(variant, position, gap, between, heading=""):
    rows = zip_longest(*(map(str, position[column]) for column in variant.columns), fillvalue=gap)
    return "\n".join([*labels(variant, position), heading, *map(between.join, rows)])


def in_columns(variant, position, start="", empty=""):
    columns = (position.describe()[column] or empty for column in variant.columns)
    lines = (start.format(n) + cards for n, cards in enumerate(columns, 1))
    return "\n".join([*labels(variant, position), *lines]) + "\n"


def reading(variant, text):
    """None, if it is refused for its direction."""
    try:
        return read_board(variant, text)
    except BoardError as error:
        if re.search("which way these lines run.* colon.* for each gap|two rows", str(error)):
            return None
        raise


def but_for_empty_columns(position):
    columns = [cards for pile, cards in position.describe().items() if pile[0] == "t" and cards]
    return columns, {pile: cards for pile, cards in position.describe().items() if pile[0] != "t"}


@pytest.mark.parametrize("slug", VARIANTS)
def test_whatever_is_printed_reads_back_with_no_remark(slug):
    variant, remarks = VARIANTS[slug], []
    for position in played(slug):
        read = read_board(variant, write_board(variant, position), remarks.append)
        assert (facts(read), remarks) == (facts(position), [])


@pytest.mark.parametrize("slug", WITH_COLUMNS)
def test_marked_rows_and_marked_columns_are_always_read(slug):
    variant = VARIANTS[slug]
    for position in played(slug)[::2]:
        for text in (
            in_rows(variant, position, "-", " ", rows_heading(variant)),
            in_rows(variant, position, "", "\t", rows_heading(variant)),
            in_columns(variant, position, ": "),
            in_columns(variant, position, "Column {}: "),
        ):
            assert facts(read_board(variant, text)) == facts(position), text


@pytest.mark.parametrize("slug", WITH_COLUMNS)
def test_unmarked_lines_never_give_another_position(slug):
    variant = VARIANTS[slug]
    for position in played(slug):
        for text in (
            in_rows(variant, position, "  ", " "),
            in_rows(variant, position, "", ","),
            in_rows(variant, position, "--", "  "),
            in_columns(variant, position),
            in_columns(variant, position, "{}. "),
        ):
            if read := reading(variant, text):
                assert but_for_empty_columns(read) == but_for_empty_columns(position), text


@pytest.mark.parametrize("slug", WITH_COLUMNS)
def test_rows_with_their_gaps_closed_are_never_taken_for_columns(slug):
    variant = VARIANTS[slug]
    for position in played(slug):
        text, remarks = re.sub(r"(?m)^ +| +(?= )", "", in_rows(variant, position, "", " ")), []
        if read := reading(variant, text):
            read_board(variant, text, remarks.append)
            is_same = but_for_empty_columns(read) == but_for_empty_columns(position)
            assert is_same or "shape of a deal" in remarks[0], text


@pytest.mark.parametrize("slug", ["freecell", "seahaven-towers", "bakers-dozen", "klondike"])
def test_rows_that_show_a_gap_are_read_and_so_are_nearly_all_columns(slug):
    variant, positions = VARIANTS[slug], played(slug, step=2)
    for position in positions:
        heights = [len(position[column]) for column in variant.columns if position[column]]
        if heights != sorted(heights, reverse=True):
            assert reading(variant, in_rows(variant, position, "  ", " "))
            assert reading(variant, in_columns(variant, position))
    refused = [p for p in positions if not reading(variant, in_columns(variant, p))]
    assert len(refused) <= len(positions) / 10


@pytest.mark.parametrize("form", ["{}\n{}\n{}", "\n{}\n\n{}\n\n{}", "1. {}\n2. {}\n3. {}"])
@pytest.mark.parametrize("blanks", [0, 1, 5, 6, 8])
def test_a_late_board_that_could_run_either_way_is_refused(form, blanks):
    lines = form.format("5D KC KD 8D JC", "QC KH 7D", "QH 6D") + "\n" * blanks
    with pytest.raises(BoardError, match=r'not clear which way.* a colon.* "Rows:"'):
        read_board(SEAHAVEN, LATE + lines)


@pytest.mark.parametrize(
    "rows",
    [
        "5D KC KD 8D JC\n   QC KH 7D\n      QH 6D",
        "5D  KC  KD  8D  JC\n    QC  KH  7D\n        QH  6D",
        "5D\tKC\tKD\t8D\tJC\n\tQC\tKH\t7D\n\t\tQH\t6D",
        "5D KC KD 8D JC\n- QC KH 7D\n- - QH 6D",
        "5D KC KD 8D JC\n- QC KH 7D -\n- - QH 6D -\n- - - - -",
        "Rows:\n5D KC KD 8D JC\n. QC KH 7D .\n. . QH 6D .",
        "Row 1: 5D KC KD 8D JC\nRow 2: - QC KH 7D\nRow 3: - - QH 6D",
        "1. 5D KC KD 8D JC\n2.    QC KH 7D\n3.       QH 6D",
    ],
)
def test_gaps_say_that_it_is_in_rows(rows):
    remarks = []
    piles = read_board(SEAHAVEN, LATE + rows, remarks.append).describe()
    assert [*piles.values()][:6] == ["5D", "KC QC", "KD KH QH", "8D 7D 6D", "JC", ""]
    assert "read in rows" in remarks[0]


def test_a_card_under_a_gap_is_refused():
    with pytest.raises(BoardError, match="Line 5: these cards do not line up"):
        read_board(SEAHAVEN, LATE + "5D KC KD 8D JC\nQC - KH 7D\n- QH 6D")


def test_a_markdown_table_is_read_in_rows():
    position = played("freecell")[5]
    lines = in_rows(FREECELL, position, "", " | ").splitlines()
    at = lines.index("")
    table = ["1 | 2 | 3 | 4 | 5 | 6 | 7 | 8", "--- | ---", *lines[at + 1 :]]
    text = "\n".join([*lines[:at], *(f"| {line} |" for line in table)])
    assert facts(read_board(FREECELL, text)) == facts(position)


def test_columns_that_no_play_could_have_left_as_rows_are_read():
    position = FREECELL.play(FREECELL.deal(1), "t4-c")  # of 7, 7, 7, 6, 6, 6, 6 and 6 cards
    assert ":" not in write_board(FREECELL, position).split("\n", 1)[1]
    assert facts(read_board(FREECELL, in_columns(FREECELL, position))) == facts(position)


@pytest.mark.parametrize("start", ["{}. ", "{}) ", "{}: ", "({}) ", "{}\t", "Col {} ", "- ", "1. "])
def test_numbered_and_listed_lines_are_read(start):
    deal = FREECELL.deal(1)
    assert facts(read_board(FREECELL, in_columns(FREECELL, deal, start))) == facts(deal)


def test_a_number_says_which_column_a_short_line_is():
    piles = read_board(SEAHAVEN, LATE + "1. 5D KC KD 8D JC\n2. QC KH 7D\n4. QH\n9. 6D").describe()
    assert [piles[f"t{n}"] for n in (2, 3, 4, 9)] == ["QC KH 7D", "", "QH", "6D"]
    with pytest.raises(BoardError, match="Line 4: the lines are not numbered in order"):
        read_board(SEAHAVEN, LATE + "2. QH 6D\n1. 5D KC KD 8D JC\n3. QC KH 7D")
