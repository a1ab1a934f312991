"""Moves and their notation: "t3-t7x2", "t3+t9", "t3^2" and "deal"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from variants.language.messages import Message
from variants.position import FOUNDATION, RESERVE, STOCK, WASTE, kind_of


class IllegalMove(ValueError):
    """The rules refuse a move. As text it says why, in a player's words and always in English."""

    def __init__(self, reason: Message | str = "") -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason if isinstance(self.reason, str) else self.reason.english


@dataclass(frozen=True, slots=True)
class Transfer:
    """The top cards of one pile go onto another. Target "f" or "c" is the first that takes them."""

    source: str
    target: str
    count: int = 1

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" + (f"x{self.count}" if self.count > 1 else "")


@dataclass(frozen=True, slots=True)
class Merci(Transfer):
    """One buried card, the `count`th from the top, is drawn out and laid on its own pile."""

    def __str__(self) -> str:
        return f"{self.source}^{self.count}"


@dataclass(frozen=True, slots=True)
class Pair:
    """The top cards of two piles leave the table together."""

    first: str
    second: str

    def __str__(self) -> str:
        return f"{self.first}+{self.second}"


@dataclass(frozen=True, slots=True)
class UseStock:
    """Whatever the game's stock does."""

    def __str__(self) -> str:
        return "deal"


Move = Transfer | Pair | UseStock
DEAL = UseStock()

_PILE = r"([tcrf][1-9][0-9]?|[sw])"
_TRANSFER = re.compile(rf"{_PILE}-([tcrf][1-9][0-9]?|[fcw])(?:x([1-9][0-9]{{0,2}}))?")
_MERCI = re.compile(rf"{_PILE}\^([1-9][0-9]{{0,2}})")
_PAIR = re.compile(rf"{_PILE}\+{_PILE}")


def notation_order(pile: str) -> tuple[bool, bool, bool, int, str]:
    """Columns in numeric order, then reserves, then the waste, then the stock."""
    return pile == STOCK, pile == WASTE, kind_of(pile) == RESERVE, len(pile), pile


def pair_of(one: str, other: str) -> Pair:
    return Pair(*sorted((one, other), key=notation_order))


def merci_of(pile: str, depth: int) -> Merci:
    return Merci(pile, pile, depth)


def goes_home(move: Move) -> bool:
    return isinstance(move, Transfer) and kind_of(move.target) == FOUNDATION


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    if text == str(DEAL):
        return DEAL
    if match := _TRANSFER.fullmatch(text):
        return Transfer(match[1], match[2], int(match[3] or 1))
    if match := _PAIR.fullmatch(text):
        return Pair(match[1], match[2])
    if match := _MERCI.fullmatch(text):
        return merci_of(match[1], int(match[2]))
    raise IllegalMove(f"{text[:20]!r} is not a move")
