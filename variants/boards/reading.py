"""Reading a board as people really save and type it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from variants.base import Variant
from variants.boards.errors import (
    BoardError,
    Fault,
    LineFault,
    on_line,
    together,
    with_codes,
)
from variants.boards.piles import names_its_piles, read_piles
from variants.boards.shapes import Line, columns_from
from variants.boards.text import CARD, RANK_SPELLINGS, quoted, spelled, visible
from variants.boards.writing import has_plain_board
from variants.cards import RANK_CODES, SUITS, Card, Cards
from variants.messages import Message, Suit
from variants.position import Position

MOST_BYTES = 64 * 1024

_LABEL = re.compile(r"(foundations?|founds?|free ?cells?|fc)\b\s*:?", re.IGNORECASE)
_HEIGHT = re.compile(r"([CDHS])-(10|[A0-9TJQK])")


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BoardError(Fault.TOO_LARGE())
    return data.decode(json.detect_encoding(data), errors="replace")


def read_board(
    rules: Variant, text: str, remark: Callable[[str], object] = lambda sentence: None
) -> Position:
    """`remark` is given a sentence for the player if the board was read in rows."""
    if len(text) > MOST_BYTES:
        raise BoardError(Fault.TOO_LARGE())
    if names_its_piles(text) or not has_plain_board(rules):
        return read_piles(rules, text)
    reader = _Reader(rules)
    for number, line in enumerate(text.splitlines(), 1):
        reader.read_line(number, visible(line).upper())
    return reader.position(remark)


@dataclass
class _Reader:
    rules: Variant
    table: list[Line] = field(default_factory=list)  # the lines of cards, and blank ones
    cells: list[Cards] = field(default_factory=list)
    heights: dict[str, int] = field(default_factory=dict)
    lines: dict[Card, int] = field(default_factory=dict)  # where each card was met
    doubled: list[Message] = field(default_factory=list)  # told once the missing cards are known
    title_line: int = 0
    has_columns: bool = False
    number: int = 0

    def read_line(self, number: int, line: str) -> None:
        self.number = number
        if line.startswith("#"):
            return
        label = _LABEL.match(line)
        # Without its colon, a label may be the start of a title: "FreeCell deal 617".
        if not line:
            self.table.append(Line(number))
        elif label and (label[0].endswith(":") or not self._is_title(line[label.end() :])):
            words = line[label.end() :].split()
            is_foundations = label[1].startswith("FOUND")
            (self._read_foundations if is_foundations else self._read_cells)(words)
            self._end_heading()
        elif not self.has_columns and self._is_title(line):
            self.title_line = number
            self._end_heading()
        else:
            cards = tuple(map(self._card, line.removeprefix(":").split()))
            self.table.append(Line(number, cards, has_colon=line.startswith(":")))
            self.has_columns = True

    def position(self, remark: Callable[[str], object]) -> Position:
        if not self.lines:
            raise BoardError(Fault.NO_CARDS())
        missing = [card for card in self.rules.pack if Card(*card[:2]) not in self.lines]
        if faults := [*self.doubled, *self._missing(missing)]:
            raise together(faults)
        rules = self.rules
        piles: dict[str, Cards] = dict.fromkeys(rules.piles, ())
        piles |= zip(rules.columns, columns_from(rules, self.table, remark), strict=False)
        piles |= zip(rules.free_cells, self.cells, strict=False)
        for pile, suit in zip(rules.foundations, SUITS, strict=True):
            piles[pile] = tuple(Card(n + 1, suit) for n in range(self.heights.get(suit, 0)))
        ids = iter(range(len(rules.pack)))
        return Position({p: tuple(c._replace(id=next(ids)) for c in cs) for p, cs in piles.items()})

    def _is_title(self, line: str) -> bool:
        """Mostly words. A column with a typing slip is still mostly cards."""
        words = line.split()
        known = sum(bool(CARD.fullmatch(w) or _HEIGHT.fullmatch(w)) or w == "-" for w in words)
        return not line.startswith(":") and 2 * known < len(words)

    def _end_heading(self) -> None:
        """Blank lines above a title or a label are no columns."""
        if not self.has_columns:
            self.table.clear()

    def _read_cells(self, words: list[str]) -> None:
        self.cells += [() if word in ("-", "*") else (self._card(word),) for word in words]
        if any(self.cells[self.rules.cells :]):
            fault = LineFault.TOO_MANY_CELLS if self.rules.cells else LineFault.NO_CELLS
            raise on_line(self.number, fault(game=self.rules.about.term, most=self.rules.cells))

    def _read_foundations(self, words: list[str]) -> None:
        for word in words:
            if match := _HEIGHT.fullmatch(word):
                suit, rank = match.groups()
            elif match := CARD.fullmatch(word):
                rank, suit = match.groups()
            else:
                raise on_line(self.number, LineFault.NOT_A_FOUNDATION(text=quoted(word)))
            if suit in self.heights:
                raise on_line(self.number, LineFault.FOUNDATION_TWICE(suit=Suit(suit)))
            self.heights[suit] = RANK_CODES.find(RANK_SPELLINGS.get(rank, rank)) + 1
            for below in range(self.heights[suit]):
                self._note(Card(below + 1, suit))

    def _card(self, word: str) -> Card:
        if not CARD.fullmatch(word):
            raise on_line(self.number, LineFault.NOT_A_CARD(text=quoted(word)))
        return self._note(Card.parse(spelled(word)))

    def _note(self, card: Card) -> Card:
        if card in self.lines and not self.doubled:
            first = self.lines[card]
            twice = LineFault.TWICE_HERE if first == self.number else LineFault.TWICE
            fault = twice(card=card, code=str(card), number=first)
            self.doubled.append(Fault.ON_LINE(number=self.number, fault=fault))
        self.lines[card] = self.number
        return card

    def _missing(self, cards: list[Card]) -> list[Message]:
        if not cards:
            return []
        phrase = Fault.MANY_MISSING if len(cards) > 8 else Fault.MISSING
        missing = phrase(list=with_codes(cards[:8]), others=len(cards) - 8)
        return [missing, Fault.TITLE(number=self.title_line)] if self.title_line else [missing]
