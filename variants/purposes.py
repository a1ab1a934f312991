"""Why a winning line makes its next move, where a short and true reason follows from it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from variants.base import Variant
from variants.cards import Card
from variants.moves import DEAL, Move, Pair, Transfer
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of

LOOK_AHEAD = 6  # moves of cards


class Aim(StrEnum):
    TURN_UP = "turn up"
    REACH = "reach"
    EMPTY = "empty"


class Purpose(NamedTuple):
    aim: Aim
    card: Card | None = None  # the one to be reached


def purpose_of(rules: Variant, position: Position, line: Sequence[Move]) -> Purpose | None:
    move = line[0]
    if move == DEAL:
        return _card_turned_for(rules, position, line)
    if not isinstance(move, Transfer) or kind_of(move.source) != COLUMN or rules.row_length:
        return None
    after = rules.play(position, move)
    if _face_down(rules, after) < _face_down(rules, position):
        return Purpose(Aim.TURN_UP)
    if move.target in (FOUNDATION, WASTE):
        return None
    if not after[move.source]:
        is_used = any(
            isinstance(m, Transfer) and m.target == move.source for m in line[1 : LOOK_AHEAD + 1]
        )
        return Purpose(Aim.EMPTY) if is_used else None
    return _card_dug_for(rules, after, line[1 : LOOK_AHEAD + 1], move.source)


def _face_down(rules: Variant, position: Position) -> int:
    return sum(not card.face_up for column in rules.columns for card in position[column])


def _card_dug_for(
    rules: Variant, position: Position, line: Sequence[Move], pile: str
) -> Purpose | None:
    """The first card that the line goes on to send home from the pile, as it digs down."""
    for move in line:
        if not isinstance(move, Transfer) or move.target == pile:
            return None
        if move.source == pile and move.target == FOUNDATION and move.count == 1:
            return Purpose(Aim.REACH, position[pile][-1])
        after = rules.play(position, move)
        if move.source == pile and _face_down(rules, after) < _face_down(rules, position):
            return Purpose(Aim.TURN_UP)
        position = after
    return None


def _card_turned_for(rules: Variant, position: Position, line: Sequence[Move]) -> Purpose | None:
    """The card that is played as soon as the turning stops."""
    for move in line:
        if move != DEAL:
            sources = (
                (move.first, move.second)
                if isinstance(move, Pair)
                else (getattr(move, "source", ""),)
            )
            pile = next((pile for pile in sources if pile in (WASTE, STOCK)), None)
            return Purpose(Aim.REACH, position[pile][-1]) if pile else None
        position = rules.play(position, move)
    return None
