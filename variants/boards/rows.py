"""Columns from rows that run across the table, as on a screen."""

from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from variants.boards.lines import Line
from variants.boards.text import DELIMITER, WORD, is_gap
from variants.cards import Cards

CARD_WIDTH = 3  # with the space after it
Offsets = list[list[int]]  # for each row, how far from the left its cards stand


def lined_up(lines: list[Line]) -> Offsets | None:
    """The cards' offsets, if each stands under one in the row above."""
    for offsets in _ways_to_measure(lines):
        if all({*row} <= {*above} for above, row in pairwise(offsets)):
            return offsets
    return None


def _ways_to_measure(lines: list[Line]) -> Iterator[Offsets]:
    def counted(rows: list[list[str]]) -> Offsets:
        return [[CARD_WIDTH * n for n, w in enumerate(row) if w and not is_gap(w)] for row in rows]

    words = [line.words for line in lines]
    fields = [[field.strip() for field in DELIMITER.split(line.text)] for line in lines]
    if any(is_gap(word) for row in words for word in row):
        yield counted(words)
    elif max(map(len, fields)) > 1 and [[*filter(None, row)] for row in fields] == words:
        yield counted(fields)
    else:
        found = [[*WORD.finditer(line.text)] for line in lines]
        yield [[word.start() for word in row] for row in found]
        yield [[word.end() - 2 for word in row] for row in found]  # where tens stick out leftwards
        if not any("  " in line.text.rstrip() for line in lines):
            yield counted(words)


def shows_a_gap(offsets: Offsets) -> bool:
    """A line that is one column has no reason to skip a place."""
    top = offsets[0]
    steps = {right - left for left, right in pairwise(top)}
    skips = bool(steps) and max(steps) >= 2 * min(steps) and gcd(*steps) >= CARD_WIDTH
    return skips or any(row != top[: len(row)] for row in offsets)


def hung(rows: list[Cards], offsets: Offsets, count: int) -> list[Cards]:
    """Each card goes to the column that it stands in."""
    columns: list[Cards] = [()] * count
    places = _places(offsets[0], count)
    for cards, row in zip(rows, offsets, strict=True):
        for card, offset in zip(cards, row, strict=True):
            columns[places[offset]] += (card,)
    return columns


def as_dealt(rows: list[Cards], heights: list[int]) -> list[Cards]:
    """A short row belongs to the longest columns, wherever they stand."""
    left = [iter(row) for row in rows]
    return [tuple(map(next, left[:height])) for height in heights]


def _places(top: list[int], count: int) -> dict[int, int]:
    """The column at each offset. Even spacing shows where the empty ones are."""
    step = gcd(*(offset - top[0] for offset in top)) or CARD_WIDTH
    for width in (width for width in range(CARD_WIDTH, step + 1) if step % width == 0):
        for margin in (0, top[0]):
            if (top[-1] - margin + 1) // width < count:
                return {offset: (offset - margin + 1) // width for offset in top}
    return {offset: place for place, offset in enumerate(top)}
