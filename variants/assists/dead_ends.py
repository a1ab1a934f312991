"""Positions in which moves may remain, but none can lead anywhere.

Every click asks, so the search stops at the first move that could not simply be taken back, and
gives up after a few moves. It says "dead" only when it has seen all that can be reached.
"""

from collections.abc import Iterable
from functools import partial

from variants.language.messages import Message, Phrase
from variants.matching import Face
from variants.moves import DEAL, Move, Transfer, goes_home
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, Position, kind_of
from variants.rules.description import BuildsOn, Goal, Lift
from variants.rules.variant import Variant
from variants.stocks import Draw, Regather

MOST_MOVES = 60  # tried in all


class DeadEnd(Phrase):
    NO_MOVES = "No moves are left."
    NO_PROGRESS = "The moves that are left lead nowhere."
    NOTHING_NEW = "No card can move, and a redeal brings nothing new."
    NONE_FROM_THE_START = "This deal has no move at all."
    CANNOT_DEAL = (
        "One card cannot fill {columns} columns, so the last {stock} cannot be dealt.",
        "{count} cards cannot fill {columns} columns, so the last {stock} cannot be dealt.",
    )


def is_dead_end(variant: Variant, position: Position) -> bool:
    if variant.has_own_rules:
        return variant.is_stuck(position)
    is_over = _cannot_deal(variant, position) or _leads_nowhere(variant, position)
    return bool(is_over) and not variant.is_won(position)


def why_dead(variant: Variant, position: Position, *, is_as_dealt: bool = False) -> Message:
    if is_as_dealt and not variant.legal_moves(position):
        return DeadEnd.NONE_FROM_THE_START()
    if reason := _cannot_deal(variant, position):
        return reason
    if variant.card_moves(position):
        return DeadEnd.NO_PROGRESS()
    return DeadEnd.NOTHING_NEW() if isinstance(variant.stock, Regather) else DeadEnd.NO_MOVES()


def _cannot_deal(variant: Variant, position: Position) -> Message | None:
    description = variant.description
    if not (description.stock and description.stock.needs_full_columns and position[STOCK]):
        return None
    if description.goal is not Goal.ALL_HOME or description.piles[STOCK].lift is not Lift.NOTHING:
        return None
    movable = (pile for pile, rule in description.piles.items() if rule.lift is not Lift.NOTHING)
    count, columns = sum(len(position[pile]) for pile in movable), len(variant.columns)
    if count >= columns:
        return None
    return DeadEnd.CANNOT_DEAL(count=count, columns=columns, stock=len(position[STOCK]))


def _leads_nowhere(variant: Variant, start: Position) -> bool:
    """An endless stock is left as it lies, since every card that it can show is tried at once."""
    in_reach = _faces_in_reach(variant, start)
    if in_reach is None:
        return variant.is_stuck(start)
    to_win, moves_tried = variant.cards_left(start), 0
    regathering = [DEAL] if isinstance(variant.stock, Regather) else []
    seen: set[Position] = set()
    waiting: list[Iterable[Position]] = [[start]]  # breadth first, each made when its turn comes
    for positions in waiting:
        for position in positions:
            if position in seen:
                continue
            seen.add(position)
            if variant.cards_left(position) < to_win or _stock_helps(variant, position, in_reach):
                return False
            moves = [*variant.card_moves(position), *regathering]
            moves_tried += len(moves)
            if moves_tried > MOST_MOVES or not all(_is_idle(variant, position, m) for m in moves):
                return False
            waiting.append(map(partial(variant.play, position), moves))
    return True


def _stock_helps(variant: Variant, position: Position, in_reach: set[Face]) -> bool:
    description = variant.description
    if description.stock and not description.stock.is_endless:
        return not description.stock.objection(position)
    piles = (pile for piles in description.targets.values() for pile in piles)
    return bool(in_reach) and any(in_reach & description.wanted(position, pile) for pile in piles)


def _faces_in_reach(variant: Variant, position: Position) -> set[Face] | None:
    """None for an endless stock whose cards have other uses than to be built with."""
    description = variant.description
    if not (isinstance(description.stock, Draw) and description.stock.is_endless):
        return set()
    if not description.stock_only_supplies:
        return None
    return {card[:2] for card in description.stock.within_reach(position)}


def _is_idle(variant: Variant, position: Position, move: Move) -> bool:
    """Whether the cards leave a place that would take them back. Only the cost depends on this."""
    if not isinstance(move, Transfer):
        return move == DEAL
    if kind_of(move.source) not in (COLUMN, CELL, FOUNDATION):
        return False
    if goes_home(move) and variant.description.rule_of(FOUNDATION).lift is Lift.NOTHING:
        return False
    rule, cards = variant.description.piles[move.source], position[move.source]
    if kind_of(move.source) != COLUMN:
        return True
    lifted = cards[-move.count]
    if rule.closes_up:
        return False
    if rule.builds_on is BuildsOn.LEFT_NEIGHBOUR:
        return not rule.left_neighbour
    if move.count == len(cards):
        return lifted[:2] in rule.starters[position.base]
    target_card = cards[-move.count - 1]
    return target_card.face_up and lifted[:2] in rule.followers.get(target_card[:2], ())
