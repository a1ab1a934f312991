"""Positions in which moves may remain, but none can lead anywhere.

Every click asks, so the search stops at the first move that could not simply be taken back, and
gives up after a few moves. It says "dead" only when it has seen all that can be reached.
"""

from collections.abc import Iterable
from functools import partial

from variants.base import Variant
from variants.description import Goal, Host, Lift
from variants.matching import Face
from variants.messages import Message, Phrase
from variants.moves import DEAL, Move, Transfer, goes_home
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, Position, kind_of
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


def is_dead_end(rules: Variant, position: Position) -> bool:
    if rules.has_own_rules:
        return rules.is_stuck(position)
    is_over = _cannot_deal(rules, position) or _leads_nowhere(rules, position)
    return bool(is_over) and not rules.is_won(position)


def why_dead(rules: Variant, position: Position, *, is_as_dealt: bool = False) -> Message:
    if is_as_dealt and not rules.legal_moves(position):
        return DeadEnd.NONE_FROM_THE_START()
    if reason := _cannot_deal(rules, position):
        return reason
    if rules.card_moves(position):
        return DeadEnd.NO_PROGRESS()
    return DeadEnd.NOTHING_NEW() if isinstance(rules.stock, Regather) else DeadEnd.NO_MOVES()


def _cannot_deal(rules: Variant, position: Position) -> Message | None:
    game = rules.description
    if not (game.stock and game.stock.needs_full_columns and position[STOCK]):
        return None
    if game.goal is not Goal.ALL_HOME or game.piles[STOCK].lift is not Lift.NOTHING:
        return None
    movable = (pile for pile, rule in game.piles.items() if rule.lift is not Lift.NOTHING)
    count, columns = sum(len(position[pile]) for pile in movable), len(rules.columns)
    if count >= columns:
        return None
    return DeadEnd.CANNOT_DEAL(count=count, columns=columns, stock=len(position[STOCK]))


def _leads_nowhere(rules: Variant, start: Position) -> bool:
    """An endless stock is left as it lies, since every card that it can show is tried at once."""
    in_reach = _faces_in_reach(rules, start)
    if in_reach is None:
        return rules.is_stuck(start)
    to_win, moves_tried = rules.cards_left(start), 0
    regathering = [DEAL] if isinstance(rules.stock, Regather) else []
    seen: set[Position] = set()
    waiting: list[Iterable[Position]] = [[start]]  # breadth first, each made when its turn comes
    for positions in waiting:
        for position in positions:
            if position in seen:
                continue
            seen.add(position)
            if rules.cards_left(position) < to_win or _stock_helps(rules, position, in_reach):
                return False
            moves = [*rules.card_moves(position), *regathering]
            moves_tried += len(moves)
            if moves_tried > MOST_MOVES or not all(_is_idle(rules, position, m) for m in moves):
                return False
            waiting.append(map(partial(rules.play, position), moves))
    return True


def _stock_helps(rules: Variant, position: Position, in_reach: set[Face]) -> bool:
    game = rules.description
    if game.stock and not game.stock.is_endless:
        return not game.stock.objection(position)
    piles = (pile for piles in game.targets.values() for pile in piles)
    return bool(in_reach) and any(in_reach & game.wanted(position, pile) for pile in piles)


def _faces_in_reach(rules: Variant, position: Position) -> set[Face] | None:
    """None for an endless stock whose cards have other uses than to be built with."""
    game = rules.description
    if not (isinstance(game.stock, Draw) and game.stock.is_endless):
        return set()
    if not game.stock_only_supplies:
        return None
    return {card[:2] for card in game.stock.within_reach(position)}


def _is_idle(rules: Variant, position: Position, move: Move) -> bool:
    """Whether the cards leave a place that would take them back. Only the cost depends on this."""
    if not isinstance(move, Transfer):
        return move == DEAL
    if kind_of(move.source) not in (COLUMN, CELL, FOUNDATION):
        return False
    if goes_home(move) and rules.description.rule_of(FOUNDATION).lift is Lift.NOTHING:
        return False
    rule, cards = rules.description.piles[move.source], position[move.source]
    if kind_of(move.source) != COLUMN:
        return True
    lifted = cards[-move.count]
    if rule.closes_up:
        return False
    if rule.host is Host.LEFT_NEIGHBOUR:
        return not rule.left_neighbour
    if move.count == len(cards):
        return lifted[:2] in rule.fillers[position.base]
    host = cards[-move.count - 1]
    return host.face_up and lifted[:2] in rule.guests.get(host[:2], ())
