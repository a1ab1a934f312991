"""Other programs' layouts, and boards as people write them."""

import json
import re
from pathlib import Path

import pytest

from tests.positions import WINS, after
from variants import VARIANTS
from variants.boards import BoardError, decode, read_board, write_board

# Deal 617, as the package pysol-cards 0.24 prints it.
LAYOUTS = {
    path.stem: path.read_text() for path in (Path(__file__).parents[1] / "data/layouts").iterdir()
}
KLONDIKE, FREECELL, LUCIE = (VARIANTS[slug] for slug in ("klondike", "freecell", "la-belle-lucie"))
PILES, COLUMNS = write_board(KLONDIKE, KLONDIKE.deal(1)), write_board(FREECELL, FREECELL.deal(1))
CARD = r"\b([A2-9TJQK])([CDHS])\b"


def facts(position):
    return position.describe(), position.redeals, position.base, position.shuffle


@pytest.mark.parametrize(
    ("slug", "layout"),
    [
        *((slug, slug) for slug in sorted(LAYOUTS)),
        ("whitehead", "klondike"),
        ("klondike-vegas-draw-3", "klondike"),
        ("russian-solitaire", "yukon"),
        ("golf-relaxed", "golf"),
    ],
)
def test_a_printed_deal_is_our_deal_of_that_number(slug, layout):
    variant, remarks = VARIANTS[slug], []
    for text in (LAYOUTS[layout], LAYOUTS[layout].lower(), f"{LAYOUTS[layout]}\nCan it be won?"):
        assert facts(read_board(variant, text, remarks.append)) == facts(variant.deal(617))
    assert remarks == []


@pytest.mark.parametrize("number", [1, 2**17, 123_456_789, 2**31 - 1])
def test_a_deal_that_is_shuffled_again_is_known_by_its_cards(number):
    deal = LUCIE.deal(number)
    text = "\n".join(deal.describe()[fan] for fan in LUCIE.columns)
    assert facts(read_board(LUCIE, text)) == facts(deal)


def test_a_deal_from_another_shuffler_is_read_with_a_warning_and_a_later_position_is_not():
    fans, remarks = LAYOUTS["la-belle-lucie"].splitlines(), []
    fans[:2] = fans[1::-1]
    assert read_board(LUCIE, "\n".join(fans), remarks.append).describe()["t1"] == fans[0]
    assert "redeals are shuffled" in remarks[0]
    with pytest.raises(BoardError, match="depends on the shuffle"):
        read_board(LUCIE, "\n: ".join(fans[:-1]) + " " + fans[-1])


def test_stock_waste_and_foundations_may_be_named_in_full():
    deal, line = WINS["klondike"]
    position = next(
        p for n in range(len(line)) if (p := after("klondike", deal, line[:n]))["w"] and p["f1"][1:]
    )
    piles, remarks = position.describe(), []
    tops = " ".join(str(top) for home in KLONDIKE.foundations if (top := position.top(home)))
    rest = f"Waste: {piles['w']}\nFoundations: {tops}\n"
    named = "".join(f"{column}: {piles[column]}\n" for column in KLONDIKE.columns)
    next_first = " ".join(piles["s"].upper().split()[::-1])
    for text in (
        f"{named}Stock: {piles['s']}\n{rest}",
        f"Stock: {next_first}\n{rest}" + re.sub("t[1-7]", "", named),
        f"Talon: {next_first}\n" + re.sub(CARD, r"\2-\1", rest) + named,
    ):
        assert facts(read_board(KLONDIKE, text, remarks.append)) == facts(position)
    said = f"The stock was read with the {position.top('s').name} on top, to be dealt next."
    assert remarks == [said, said]


def test_foundations_are_filled_in_two_decks_and_with_whole_suits():
    for slug in ("gypsy", "simple-simon"):
        variant, (deal, line) = VARIANTS[slug], WINS[slug]
        position = after(slug, deal, line[:-4])
        tops = [max(position[home]) for home in variant.foundations if position[home]]
        text = re.sub(r"f\d:.*", "", write_board(variant, position))
        text += "Foundations: " + " ".join(f"{top.suit}-{str(top)[0]}" for top in tops)
        assert facts(read_board(variant, text)) == facts(position)


def test_a_blank_cell_keeps_its_place_as_freecell_solver_prints_it():
    text = "Freecells:      6S        \n" + COLUMNS.replace(" 6S", "")
    piles = read_board(FREECELL, text).describe()
    assert [piles[cell] for cell in FREECELL.free_cells] == ["", "6S", "", ""]


@pytest.mark.parametrize(
    "typed",
    [
        re.sub(CARD, r"\2\1", COLUMNS),
        re.sub(CARD, r"\2\1", COLUMNS).replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")),
        re.sub(CARD, r"\1\2", COLUMNS).replace("H", "h"),
        re.sub(CARD, "\u2018\\1\\2\u2019", COLUMNS),
        f"\u201c{COLUMNS.strip()}\u201d",
        f"«{COLUMNS.strip()}»",
        re.sub(r"\w[DH]", "\x1b[31m\\g<0>\x1b[0m", COLUMNS),
        f"```text\n{COLUMNS}```",
        re.sub("(?m)^", "> ", COLUMNS),
        f"{COLUMNS}Is this winnable?",
        f"{COLUMNS}\nShould I move 6S first, or 9C?\nThanks!",
        f"{COLUMNS}Move 6S ?",
        f"Deck: standard\n{COLUMNS}Column 3 looks stuck. Is it?",
        f"{COLUMNS}勝てますか\uff1f",
        f"1 question about deal 1\nColumns:\n{COLUMNS}",
    ],
)
def test_a_board_as_people_write_it_is_the_same_board(typed):
    assert facts(read_board(FREECELL, typed)) == facts(FREECELL.deal(1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_in_any_encoding(encoding):
    data = LAYOUTS["klondike"].replace("\n", "\r\n").encode(encoding)
    assert facts(read_board(KLONDIKE, decode(data))) == facts(KLONDIKE.deal(617))


def test_a_question_may_follow_named_piles_but_words_may_not_break_the_columns():
    assert facts(read_board(KLONDIKE, f"{PILES}\nCan I win?")) == facts(KLONDIKE.deal(1))
    with pytest.raises(BoardError, match='Line 2: "and" is not a card'):
        read_board(FREECELL, COLUMNS.replace("\n", "\nand then\n", 1))


@pytest.mark.parametrize("written", ["Kh", "kH", "k♥"])
def test_a_card_in_mixed_case_is_refused_where_it_could_lie_either_way_up(written):
    with pytest.raises(BoardError, match=r'Line 4: "[Kk][Hh]" mixes upper and lower case'):
        read_board(KLONDIKE, PILES.replace("kh", written))
    assert facts(read_board(KLONDIKE, PILES.replace("QH", "Qh"))) == facts(KLONDIKE.deal(1))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (json.dumps(KLONDIKE.deal(1).describe(), indent=2), "JSON"),
        (json.dumps([line.split() for line in COLUMNS.splitlines()]), "JSON"),
        ('<?xml version="1.0"?>\n<board><card>AS</card></board>', "XML"),
        ("<table><tr><td>AS</td></tr></table>", "HTML"),
        ("columns:\n  - [JD, KD]\n", "YAML"),
        ('columns = [["JD", "KD"]]', "TOML"),
        ("{\\rtf1\\ansi JD KD}", "RTF"),
        (decode(b"PK\x03\x04\x14\x00"), "ZIP"),
        (decode(b"\x89PNG\r\n\x1a\n"), "PNG"),
    ],
)
def test_another_format_is_named(text, name):
    for variant in (KLONDIKE, FREECELL):
        with pytest.raises(BoardError, match=f"This looks like {name}"):
            read_board(variant, text)


@pytest.mark.parametrize(
    ("variant", "text", "ending", "named"),
    [
        (KLONDIKE, re.sub("s:.*", "", PILES), " and 16 more", 8),
        (KLONDIKE, re.sub("t7:.*", "", PILES), "(JS)", 7),
        (FREECELL, COLUMNS.split("\n", 2)[2], " and 6 more", 8),
        (VARIANTS["spider-1-suit"], "t1: AS", " and 95 more", 8),
    ],
)
def test_missing_cards_are_all_listed_or_counted(variant, text, ending, named):
    with pytest.raises(BoardError, match=f"^Missing: .*{re.escape(ending)}$") as raised:
        read_board(variant, text)
    assert str(raised.value).count("(") == named
