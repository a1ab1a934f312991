"""Sorting a board's lines into labelled ones, those of the table, and remarks around them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from variants.boards.errors import LineFault, on_line
from variants.boards.text import WORD, card_in, is_gap, quoted, visible_lines
from variants.position import COLUMN, WASTE
from variants.rules.variant import Variant

FOUNDATIONS, CELLS, RESERVES, TALON, STOCK_IN_FULL = "f", "c", "r", "talon", "stock"
FACTS = REDEALS, SHUFFLE, MERCIS, CROSSED, BASE = "redeals", "shuffle", "merci", "crossed", "base"

_LABELS = {
    FOUNDATIONS: "foundations?|founds?",
    CELLS: "free ?cells?|fc|cells?",
    RESERVES: "reserves?",
    TALON: "talon",
    STOCK_IN_FULL: "stock|deck",
    WASTE: "waste|discards?",
}
_LABEL = re.compile(rf"[\s,;|]*({'|'.join(_LABELS.values())})\b\s*(:?)", re.IGNORECASE)
_PILE = re.compile(rf"[\s,;|]*([tcrf][0-9]{{1,2}}|[sw]|{'|'.join(FACTS)})\s*:", re.IGNORECASE)
_NUMBER = re.compile(
    r"\s*+(col|column|pile|stack|cascade|tableau|fan|row)?\s*\(?([0-9]{1,2})(?:\s*[.):]|\b)",
    re.IGNORECASE,
)
_COLON = re.compile(r"[\s,;|]*:")
_SKIPPED = re.compile(r"\s*#|(?=.*(---|===))[-=+|:\s]+$")  # a comment, or a ruled line


class Line(NamedTuple):
    number: int
    text: str = ""  # without its label
    label: str = ""
    is_column: bool = False  # for certain
    place: int | None = None  # the number that it was given, as in "3. 5D KC"

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def is_blank(self) -> bool:
        return not (self.words or self.is_column or self.place is not None)

    @property
    def is_prose(self) -> bool:
        """Mostly words, or a question. A column with a typing slip is still mostly cards."""
        words = WORD.findall(self.text.rstrip("? \t"))
        known = sum(bool(card_in(word) or is_gap(word)) for word in words)
        return known < len(words) and 2 * known < len(words) + self.text.rstrip().endswith("?")


@dataclass
class Board:
    labelled: list[Line] = field(default_factory=list)
    table: list[Line] = field(default_factory=list)  # the other lines of cards, and blank ones
    prose: list[Line] = field(default_factory=list)
    in_rows: bool = False  # by its own account


def rows_heading(variant: Variant) -> str:
    """Where the piles themselves are called rows, that word cannot say which way lines run."""
    return "Across:" if variant.description.word == "row" else "Rows:"


def sort_lines(variant: Variant, text: str) -> Board:
    board, in_columns, has_begun = Board(), False, False
    interruption = None  # prose may come before or after the table, but not within it
    for number, written in enumerate(visible_lines(text), 1):
        if _SKIPPED.match(written):
            continue
        line = _line(variant, number, written)
        heading = " ".join(WORD.findall(written)).lower().rstrip(": ")
        if heading in ("across", rows_heading(variant).lower()[:-1]) or _numbers(variant, heading):
            board.in_rows = True
        elif heading in ("columns", f"{variant.description.word}s"):
            in_columns = True
        elif line.label and line.label != "row":
            board.labelled.append(line)
        elif line.is_prose and not (line.is_column or line.label):
            board.prose.append(line := Line(number, written))
            interruption = interruption or (line if has_begun else None)
        elif line.is_blank:
            board.table.append(line)
            continue
        elif interruption:
            word = next((word for word in interruption.words if not card_in(word)), "?")
            raise on_line(interruption.number, LineFault.NOT_A_CARD(text=quoted(word)))
        else:
            board.table.append(line._replace(label="", is_column=line.is_column or in_columns))
            board.in_rows |= line.label == "row"
            has_begun = True
        if not has_begun:
            board.table.clear()  # blank lines above a title or a label are no columns
    return board


def names_columns(board: Board) -> bool:
    """Whether it is in the notation, as in "t1: QH"."""
    return any(re.fullmatch(f"{COLUMN}[0-9]+", line.label) for line in board.labelled)


def _line(variant: Variant, number: int, text: str) -> Line:
    if match := _PILE.match(text):
        return Line(number, text[match.end() :], match[1].lower())
    if match := _LABEL.match(text):
        label = next(name for name, ways in _LABELS.items() if re.fullmatch(ways, match[1], re.I))
        line = Line(number, text[match.end() :], label)
        # A label may also start a title or a question: "FreeCell deal 617", "Deck: standard".
        is_sure = bool(match[2]) and (label in (FOUNDATIONS, CELLS) or not line.is_prose)
        return line if is_sure or (line.words and not line.is_prose) else Line(number, text)
    if match := _COLON.match(text):
        return Line(number, text[match.end() :], is_column=True)
    if (match := _NUMBER.match(text)) and (text[match.end() :].strip() or not match[0].isdigit()):
        word = (match[1] or "").lower()
        line = Line(number, text[match.end() :], place=int(match[2]))
        if line.is_prose:
            return Line(number, text)
        if word == "row" != variant.description.word:
            return line._replace(label=word)
        return line._replace(is_column=bool(word))
    return Line(number, text)


def _numbers(variant: Variant, heading: str) -> bool:
    """Whether a line numbers the columns from left to right, as "1 2 3" or "t1 t2 t3" does."""
    numbers = re.sub(r"\b(column|col|[tc]) ?(?=[0-9])", "", heading).split()
    return numbers == [str(n) for n, _ in enumerate(variant.columns, 1)]
