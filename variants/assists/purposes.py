"""Why a line makes its next move, where a short and true reason follows from it."""

from collections.abc import Sequence
from typing import NamedTuple

from variants.cards import Card
from variants.language.messages import Phrase
from variants.moves import Move, Pair, Transfer, UseStock, goes_home
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.rules.variant import Variant

LOOK_AHEAD = 6  # moves of cards


class Aim(Phrase):
    """Saved games hold these names."""

    TURN_UP = "{move}, to turn up a card"
    REACH = "{move}, to reach the {card}"
    EMPTY = "{move}, to empty a {word}"


class Purpose(NamedTuple):
    aim: Aim
    card: Card | None = None  # the one to be reached

    @property
    def stored(self) -> list[str]:
        return [self.aim.name, str(self.card)] if self.card else [self.aim.name]

    @classmethod
    def from_stored(cls, stored: list[str]) -> "Purpose | None":
        name, *card = stored
        return cls(Aim[name], *map(Card.parse, card)) if name in Aim.__members__ else None


def purpose_of(variant: Variant, position: Position, line: Sequence[Move]) -> Purpose | None:
    """It names no card that the line itself does not move."""
    move, rest = line[0], line[1 : LOOK_AHEAD + 1]
    if isinstance(move, UseStock):
        return _card_turned_for(variant, position, line)
    after = variant.play(position, move)
    if _turns_up(variant, position, after):
        return Purpose(Aim.TURN_UP)
    if not isinstance(move, Transfer) or kind_of(move.source) != COLUMN or variant.one_card_places:
        return None
    if kind_of(move.target) in (FOUNDATION, WASTE):
        return None
    if after[move.source]:
        return _card_dug_for(variant, after, rest, move.source)
    is_used = any(isinstance(later, Transfer) and later.target == move.source for later in rest)
    return Purpose(Aim.EMPTY) if is_used else None


def _turns_up(variant: Variant, before: Position, after: Position) -> bool:
    def face_down(position: Position) -> int:
        return sum(not c.face_up for pile in position if pile != STOCK for c in position[pile])

    return face_down(after) < face_down(before)


def _card_dug_for(
    variant: Variant, position: Position, line: Sequence[Move], pile: str
) -> Purpose | None:
    """The first card that the line goes on to send home from the pile, as it digs down."""
    for move in line:
        if not isinstance(move, Transfer) or move.target == pile:
            return None
        if move.source == pile and goes_home(move) and move.count == 1:
            return Purpose(Aim.REACH, position[pile][-1])
        after = variant.play(position, move)
        if move.source == pile and _turns_up(variant, position, after):
            return Purpose(Aim.TURN_UP)
        position = after
    return None


def _card_turned_for(variant: Variant, position: Position, line: Sequence[Move]) -> Purpose | None:
    """The card that is played as soon as the turning stops."""
    for move in line:
        if not isinstance(move, UseStock):
            sources = (move.first, move.second) if isinstance(move, Pair) else (move.source,)
            pile = next((pile for pile in (STOCK, WASTE) if pile in sources), None)
            return Purpose(Aim.REACH, position[pile][-1]) if pile else None
        position = variant.play(position, move)
    return None
