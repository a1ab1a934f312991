"""Positions as text, in Freecell Solver's board format, read as people really save and type it."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

from variants.base import Variant
from variants.cards import RANK_CODES, SUIT_NAMES, SUITS, Card, Cards
from variants.position import Position

MOST_BYTES = 64 * 1024
TOO_LARGE = "That is too large to be a board: the limit is 64 KB"

_DASHES, _EMOJI_STYLES = "\u2010\u2011\u2012\u2013\u2014\u2212", "\ufe0e\ufe0f"
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤" + _DASHES, "CCDDHHSS" + "-" * len(_DASHES), _EMOJI_STYLES)
_LABEL = re.compile(r"(foundations?|founds?|free ?cells?|fc)\b\s*:?", re.IGNORECASE)
_CARD = re.compile(r"(10|[A2-9TJQK])([CDHS])")
_HEIGHT = re.compile(r"([CDHS])-(10|[0A2-9TJQK])")
_SEPARATORS = re.compile(r"[\s,;|\"']+")


class BoardError(ValueError):
    """The text is not a board. The message names the card or the line at fault."""


def write_board(rules: Variant, position: Position) -> str:
    """The position in the board format. It has no stock or face-down cards: open games only."""
    piles, lines = position.describe(), []
    heights = {top.suit: str(top)[0] for f in rules.foundations if (top := position.top(f))}
    if heights:
        lines.append("Foundations: " + " ".join(f"{s}-{heights.get(s, 0)}" for s in "HCDS"))
    if any(piles[cell] for cell in rules.free_cells):
        cells = [piles[cell] or "-" for cell in rules.free_cells]
        dealt = len(rules.lay_out(rules.pack).cells)  # pysol-cards lists just these
        while len(cells) > dealt and cells[-1] == "-":
            cells.pop()
        lines.append("Freecells: " + " ".join(cells))
    return "\n".join([*lines, *(piles[column] or ":" for column in rules.columns)]) + "\n"


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BoardError(TOO_LARGE)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_board(rules: Variant, text: str) -> Position:
    if len(text) > MOST_BYTES:
        raise BoardError(TOO_LARGE)
    reader = _Reader(rules)
    for number, line in enumerate(text.splitlines(), 1):
        reader.read_line(number, _plain(line))
    return reader.position()


def _plain(line: str) -> str:
    """Upper case, with suits as letters and without invisible characters."""
    line = unicodedata.normalize("NFKC", line).translate(_SYMBOLS)
    visible = (c for c in line if c == "\t" or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join(_SEPARATORS.split("".join(visible))).strip().upper()


@dataclass
class _Reader:
    rules: Variant
    columns: list[Cards] = field(default_factory=list)
    cells: list[Cards] = field(default_factory=list)
    heights: dict[str, int] = field(default_factory=dict)
    lines: dict[Card, int] = field(default_factory=dict)  # where each card was met
    title_line: int = 0
    number: int = 0

    def read_line(self, number: int, line: str) -> None:
        self.number = number
        if not line or line.startswith("#"):
            return
        label = _LABEL.match(line)
        # Without its colon, a label may be the start of a title: "FreeCell deal 617".
        if label and (label[0].endswith(":") or not self._is_title(line[label.end() :])):
            words = line[label.end() :].split()
            is_foundations = label[1].startswith("FOUND")
            (self._read_foundations if is_foundations else self._read_cells)(words)
        elif not self.columns and self._is_title(line):
            self.title_line = number
        else:
            self._read_column(line.removeprefix(":").split())

    def position(self) -> Position:
        if not self.lines:
            raise BoardError("There are no cards here. Give one line of cards for each column")
        if missing := [card for card in self.rules.pack if Card(*card[:2]) not in self.lines]:
            raise BoardError(self._missing(missing))
        rules = self.rules
        piles: dict[str, Cards] = dict.fromkeys(rules.piles, ())
        piles |= zip(rules.columns, self.columns, strict=False)
        piles |= zip(rules.free_cells, self.cells, strict=False)
        for pile, suit in zip(rules.foundations, SUITS, strict=True):
            piles[pile] = tuple(Card(n + 1, suit) for n in range(self.heights.get(suit, 0)))
        ids = iter(range(len(rules.pack)))
        return Position({p: tuple(c._replace(id=next(ids)) for c in cs) for p, cs in piles.items()})

    def _is_title(self, line: str) -> bool:
        """Mostly words. A column with a typing slip is still mostly cards."""
        words = line.split()
        known = sum(bool(_CARD.fullmatch(w) or _HEIGHT.fullmatch(w)) or w == "-" for w in words)
        return not line.startswith(":") and 2 * known < len(words)

    def _read_column(self, words: list[str]) -> None:
        cards = tuple(map(self._card, words))
        if len(self.columns) == len(self.rules.columns):
            most, game = len(self.columns), self.rules.about.name
            raise self._error(f"too many columns. {game} has {most}")
        self.columns.append(cards)

    def _read_cells(self, words: list[str]) -> None:
        self.cells += [() if word in ("-", "*") else (self._card(word),) for word in words]
        if any(self.cells[self.rules.cells :]):
            game, most = self.rules.about.name, self.rules.cells or "none"
            raise self._error(f"too many free cells. {game} has {most}")

    def _read_foundations(self, words: list[str]) -> None:
        for word in words:
            if match := _HEIGHT.fullmatch(word):
                suit, rank = match.groups()
            elif match := _CARD.fullmatch(word):
                rank, suit = match.groups()
            else:
                raise self._error(f"{_quoted(word)} is not a foundation, such as H-5 or H-0")
            if suit in self.heights:
                raise self._error(f"the {SUIT_NAMES[suit]} foundation is given twice")
            self.heights[suit] = RANK_CODES.find(rank.replace("10", "T")) + 1
            for below in range(self.heights[suit]):
                self._note(Card(below + 1, suit))

    def _card(self, word: str) -> Card:
        if not _CARD.fullmatch(word):
            raise self._error(
                f"{_quoted(word)} is not a card. Write them like AS, 7H and TD or 10D"
            )
        return self._note(Card.parse(word.replace("10", "T")))

    def _note(self, card: Card) -> Card:
        if card in self.lines:
            first = self.lines[card]
            where = "this line" if first == self.number else f"line {first}"
            raise self._error(f"the {card.name} ({card}) appears twice. It is also on {where}")
        self.lines[card] = self.number
        return card

    def _missing(self, cards: list[Card]) -> str:
        names = ", ".join(f"{card.name} ({card})" for card in cards[:8])
        more = f" and {len(cards) - 8} more" if len(cards) > 8 else ""
        title = f". Line {self.title_line} was taken for a title" if self.title_line else ""
        return f"Missing: the {names}{more}{title}"

    def _error(self, fault: str) -> BoardError:
        return BoardError(f"Line {self.number}: {fault}")


def _quoted(word: str) -> str:
    return f'"{word[:12]}{"..." * (len(word) > 12)}"'
