"""Which way a board's lines run: down each column, or across them all as on a screen."""

from collections.abc import Callable
from itertools import pairwise, zip_longest
from typing import NamedTuple

from variants.base import Variant
from variants.boards.errors import (
    BoardError,
    Fault,
    LineFault,
    Remark,
    on_line,
)
from variants.cards import RANKS, Cards

Shape = list[int]  # how many cards each line holds


class Line(NamedTuple):
    number: int
    cards: Cards = ()
    has_colon: bool = False  # which says for certain that it is a column

    @property
    def is_blank(self) -> bool:
        return not (self.cards or self.has_colon)


def columns_from(rules: Variant, lines: list[Line], remark: Callable[[str], object]) -> list[Cards]:
    written = [line for line in lines if not line.is_blank]
    if not written:
        return []
    cards = [line.cards for line in written]
    shape, most, word = list(map(len, cards)), len(rules.columns), rules.description.word
    inner = lines[lines.index(written[0]) : lines.index(written[-1]) + 1]
    has_gaps = len(written) < len(inner) == most
    if not any(line.has_colon for line in written):
        rows = _across(_dealt(rules))
        if shape == rows and not has_gaps and _dealt(rules) == _dealt(rules, deal=2):
            remark(str(Remark.IN_ROWS(word=word)))
            return _as_dealt(cards, _dealt(rules))
        _refuse_joined_columns(rules, written)
        if may_be_rows(rules, cards) and (not has_gaps or shape == rows):
            raise BoardError(Fault.WHICH_WAY(wanted=tuple(rows), given=tuple(shape), word=word))
    if len(written) > most:
        fault = LineFault.TOO_MANY_COLUMNS(word=word, game=rules.about.term, most=most)
        raise on_line(written[most].number, fault)
    # Blank lines are empty columns if that makes the count exact, with or without those around.
    after, before = lines[lines.index(inner[0]) :], lines[: lines.index(inner[-1]) + 1]
    exact = (choice for choice in (inner, after, before, lines) if len(choice) == most)
    return [line.cards for line in next(exact, written)]


def may_be_rows(rules: Variant, lines: list[Cards]) -> bool:
    """Rows never grow longer down the table. Columns seldom keep to that once play has begun."""
    shape, dealt = list(map(len, lines)), _dealt(rules)
    if shape != sorted(shape, reverse=True) or shape[0] > len(dealt) or not shape[-1]:
        return False
    unevenness = shape[0] - shape[-1]
    if len(shape) == len(dealt) and unevenness <= 2:  # as a deal is, or a move after it
        return False
    return (
        len(shape) > len(dealt)
        or (len(shape) == len(dealt) and unevenness >= 5)
        or (len(shape) < len(dealt) and sum(shape) >= sum(dealt))  # space, yet no card has left
        or _distance(shape, _across(dealt)) < _distance(shape, dealt)
        or _built_pairs(_turned(lines)) > _built_pairs(lines)
    )


def _refuse_joined_columns(rules: Variant, lines: list[Line]) -> None:
    dealt, word = _dealt(rules), rules.description.word
    longest = max(lines, key=lambda line: len(line.cards))
    # More than a King's whole run on a deal, and more than a row across the table.
    if len(longest.cards) >= max(max(dealt) + len(RANKS), len(dealt) + 1):
        fault = LineFault.ONE_LINE if len(lines) == 1 else LineFault.TOO_LONG
        raise on_line(longest.number, fault(size=len(longest.cards), piles=len(dealt), word=word))
    # Piles that fan sideways stand two abreast, and the left one may have been copied either way.
    abreast = len(dealt) // 2
    if word == "row" and [len(line.cards) for line in lines] == [sum(dealt) // abreast] * abreast:
        raise BoardError(Fault.TWO_ABREAST(piles=len(dealt), word=word))


def _turned(lines: list[Cards]) -> list[Cards]:
    return [tuple(filter(None, cards)) for cards in zip_longest(*lines)]


def _as_dealt(rows: list[Cards], heights: Shape) -> list[Cards]:
    """A short row belongs to the longest columns, wherever they stand."""
    left = [iter(row) for row in rows]
    return [tuple(map(next, left[:height])) for height in heights]


def _built_pairs(columns: list[Cards]) -> int:
    """Play puts cards on those one rank higher, so these show which way the columns run."""
    return sum(under.rank == over.rank + 1 for cards in columns for under, over in pairwise(cards))


def _dealt(rules: Variant, deal: int = 1) -> Shape:
    position = rules.deal(deal)
    return [len(position[column]) for column in rules.columns]


def _across(shape: Shape) -> Shape:
    return [sum(height > row for height in shape) for row in range(max(shape))]


def _distance(one: Shape, other: Shape) -> int:
    return sum(abs(a - b) for a, b in zip_longest(one, other, fillvalue=0))
