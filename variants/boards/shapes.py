"""Which way a board's lines run: down each column, or across them all as on a screen."""

from collections.abc import Callable
from itertools import pairwise, zip_longest

from variants.boards import rows
from variants.boards.errors import BoardError, Fault, LineFault, Remark, on_line
from variants.boards.lines import Board, Line, rows_heading
from variants.boards.plausible import a_deal, could_be_columns, could_be_rows, dealt_heights
from variants.boards.text import is_gap
from variants.cards import RANKS, Cards
from variants.language.messages import Message
from variants.rules.variant import Variant

Shape = list[int]  # how many cards each line holds


def columns_from(
    variant: Variant, board: Board, cards_on: dict[int, Cards], remark: Callable[[Message], object]
) -> list[Cards]:
    """`cards_on` has the cards on each line, by its number."""
    written = [line for line in board.table if not line.is_blank]
    while written and written[-1].words[1:] and not cards_on[written[-1].number]:
        written.pop()  # a line of gaps, which may only fill out a grid
    cards = [cards_on[line.number] for line in written]
    if not any(cards):
        return []
    if not any(line.is_column for line in written):
        if board.in_rows or all(cards):
            filled = [line for line in written if cards_on[line.number]]
            if columns := _from_rows(variant, board, filled, [*filter(None, cards)], remark):
                return columns
        _refuse_joined_columns(variant, written, cards)
        if not (are_columns(variant, cards) or _show_empty_columns(variant, board.table, cards)):
            word = variant.description.word
            raise BoardError(Fault.WHICH_WAY(word=word, code=rows_heading(variant)))
    return [cards_on[line.number] if line else () for line in _in_place(variant, board.table)]


def are_columns(variant: Variant, lines: list[Cards]) -> bool:
    """Whether lines with no mark or gap can only be columns."""
    shape, dealt = [*map(len, lines)], dealt_heights(variant)
    # Rows never grow longer down the table.
    if shape != sorted(shape, reverse=True) or shape[0] > len(dealt) or not shape[-1]:
        return True
    if shape == [1] or shape == dealt != _across(dealt):
        return True
    if shape == _across(dealt) or could_be_rows(variant, lines):
        return False
    # A position that was made up, and not played, has only its shape to go by.
    is_nearer = _distance(shape, dealt) < _distance(shape, _across(dealt))
    return could_be_columns(variant, lines) or (len(shape) == len(dealt) and is_nearer)


def _from_rows(
    variant: Variant,
    board: Board,
    lines: list[Line],
    cards: list[Cards],
    remark: Callable[[Message], object],
) -> list[Cards] | None:
    """The columns, if a heading, gaps or the deal's shape say that these are rows."""
    dealt, word, count = dealt_heights(variant), variant.description.word, len(variant.columns)
    offsets = rows.lined_up(lines) if max(map(len, cards)) <= count else None
    has_gaps = bool(offsets and rows.shows_a_gap(offsets))
    has_dashes = any(is_gap(word) for line in lines for word in line.words)
    is_full = all(len(line.words) == count for line in lines)
    is_a_deal = [*map(len, cards)] == _across(dealt) and _deal_shows_its_way(variant)
    is_marked = has_gaps or (has_dashes and is_full)
    if is_a_deal and not (is_marked or _has_blanks(variant, board.table)):
        remark(Remark.IN_ROWS(word=word))
        return rows.as_dealt(cards, dealt)
    if offsets:
        columns = rows.hung(cards, offsets, count)
        may_run_down = could_be_columns(variant, cards)
        is_shown = has_gaps or (is_full and (has_dashes or not may_run_down))
        if board.in_rows or (is_shown and (could_be_columns(variant, columns) or not may_run_down)):
            remark(Remark.ACROSS(word=word))
            return columns
        if has_gaps:
            raise BoardError(Fault.WHICH_WAY(word=word, code=rows_heading(variant)))
    elif board.in_rows or any(map(_has_inner_dash, lines)):
        for end, line in enumerate(lines, 1):
            if len(cards[end - 1]) > count or not rows.lined_up(lines[:end]):
                raise on_line(line.number, LineFault.OUT_OF_LINE(word=word))
    return None


def _has_inner_dash(line: Line) -> bool:
    """A dash at the start may be a list's bullet, and one at the end may be padding."""
    return any(is_gap(left) and not is_gap(right) for left, right in pairwise(line.words[1:]))


def _show_empty_columns(variant: Variant, lines: list[Line], cards: list[Cards]) -> bool:
    places = [line.place for line in lines if line.place is not None]
    skips_a_number = any(later > place + 1 for place, later in pairwise(places))
    return skips_a_number or (_has_blanks(variant, lines) and could_be_columns(variant, cards))


def _has_blanks(variant: Variant, lines: list[Line]) -> bool:
    """Whether blank lines make up the game's columns, and are more than mere spacing."""
    pattern = "".join(" " if line.is_blank else "x" for line in lines)
    above, *between, _ = map(len, pattern.split("x"))
    is_uneven = len({*between}) > 1 or above > max([1, *between])
    return is_uneven and bool(_exact(lines, len(variant.columns)))


def _exact(lines: list[Line], count: int) -> list[Line] | None:
    """Blank lines are empty columns if that makes the count exact, with or without those around."""
    written = [n for n, line in enumerate(lines) if not line.is_blank]
    first, end = written[0], written[-1] + 1
    choices = lines[first:end], lines[first:], lines[:end], lines
    return next((choice for choice in choices if len(choice) == count), None)


def _in_place(variant: Variant, lines: list[Line]) -> list[Line | None]:
    """The line for each column."""
    written, most = [line for line in lines if not line.is_blank], len(variant.columns)
    is_numbered = any(line.place is not None for line in written)
    first = 0 if written[0].place == 0 else 1
    placed: list[Line | None] = []
    for line in written if is_numbered else _exact(lines, most) or written:
        skipped = 0 if line.place is None else line.place - first - len(placed)
        if skipped < 0 and len({line.place for line in written}) > 1:  # Markdown repeats "1."
            raise on_line(line.number, LineFault.OUT_OF_ORDER())
        placed += [*[None] * skipped, line]
        if len(placed) > most:
            word, name = variant.description.word, variant.about.term
            raise on_line(line.number, LineFault.TOO_MANY_COLUMNS(word=word, game=name, most=most))
    return placed


def _refuse_joined_columns(variant: Variant, lines: list[Line], cards: list[Cards]) -> None:
    dealt, word, shape = dealt_heights(variant), variant.description.word, [*map(len, cards)]
    size = max(shape)
    # More than a King's whole run on a deal, and more than a row across the table.
    is_long = size >= max(max(dealt) + len(RANKS), len(dealt) + 1)
    if is_long and (len(lines) == 1 or not could_be_columns(variant, cards)):
        fault = LineFault.ONE_LINE if len(lines) == 1 else LineFault.TOO_LONG
        number = lines[shape.index(size)].number
        raise on_line(number, fault(size=size, piles=len(dealt), word=word))
    # Piles that fan sideways stand two abreast, and the left one may have been copied either way.
    abreast = len(dealt) // 2
    if word == "row" and shape == [sum(dealt) // abreast] * abreast:
        raise BoardError(Fault.TWO_ABREAST(piles=len(dealt), word=word))


def _deal_shows_its_way(variant: Variant) -> bool:
    """Not if its shape varies, or is the same both ways."""
    shape = [len(a_deal(variant)[column]) for column in variant.columns]
    return shape == dealt_heights(variant) != _across(shape)


def _across(shape: Shape) -> Shape:
    return [sum(height > row for height in shape) for row in range(max(shape))]


def _distance(one: Shape, other: Shape) -> int:
    return sum(abs(a - b) for a, b in zip_longest(one, other, fillvalue=0))
