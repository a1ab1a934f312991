"""Positions in which moves may remain, but none can lead anywhere.

Every click asks, so the search stops at the first move that could not simply be taken back, and
gives up after a few positions. It says "dead" only when it has seen all that can be reached.
"""

from collections.abc import Iterator

from variants.base import Variant
from variants.description import Goal, Host, Lift
from variants.messages import Message, Phrase
from variants.moves import DEAL, Move, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.stocks import DealRound, Draw

MOST_POSITIONS = 60


class DeadEnd(Phrase):
    NO_MOVES = "No moves are left."
    NO_PROGRESS = "The moves that are left lead nowhere."
    CANNOT_DEAL = (
        "One card cannot fill {columns} columns, so the last {stock} cannot be dealt.",
        "{count} cards cannot fill {columns} columns, so the last {stock} cannot be dealt.",
    )


def dead_end(rules: Variant, position: Position) -> Message | None:
    """Why the game can no longer be won, if a short search can show that it cannot."""
    if rules.is_won(position):
        return None
    if rules.has_own_rules:
        return DeadEnd.NO_MOVES() if rules.is_stuck(position) else None
    if reason := _cannot_deal(rules, position):
        return reason
    if rules.stock and not rules.stock.is_endless and not rules.objection(position, DEAL):
        return None
    if not _leads_nowhere(rules, position):
        return None
    return DeadEnd.NO_PROGRESS() if rules.card_moves(position) else DeadEnd.NO_MOVES()


def _cannot_deal(rules: Variant, position: Position) -> Message | None:
    game = rules.description
    if not (isinstance(game.stock, DealRound) and position[STOCK] and game.goal is Goal.ALL_HOME):
        return None
    movable = (
        cards for pile, cards in position.items() if game.piles[pile].lift is not Lift.NOTHING
    )
    count, columns = sum(map(len, movable)), len(rules.columns)
    return (
        DeadEnd.CANNOT_DEAL(count=count, columns=columns, stock=len(position[STOCK]))
        if count < columns
        else None
    )


def _leads_nowhere(rules: Variant, start: Position) -> bool:
    """An endless stock is left as it lies, since every card that it can show is tried at once."""
    to_win, seen, waiting = rules.cards_left(start), {start}, [start]
    in_reach = _faces_in_reach(rules, start)
    if in_reach is None:
        return rules.is_stuck(start)
    while waiting:
        position = waiting.pop()
        if in_reach and any(in_reach & faces for faces in _wanted(rules, position)):
            return False
        moves = rules.card_moves(position)
        if not all(_is_idle(rules, position, move) for move in moves):
            return False
        for move in moves:
            after = rules.play(position, move)
            if rules.cards_left(after) < to_win or len(seen) > MOST_POSITIONS:
                return False
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return True


def _faces_in_reach(rules: Variant, position: Position) -> set[tuple[int, str]] | None:
    """None for an endless stock whose cards have other uses than to be built with."""
    game = rules.description
    if not (isinstance(game.stock, Draw) and game.stock.is_endless):
        return set()
    if game.pairs or WASTE in game.targets or game.piles[STOCK].lift is not Lift.NOTHING:
        return None
    return {card[:2] for card in game.stock.within_reach(position)}


def _wanted(rules: Variant, position: Position) -> Iterator[frozenset[tuple[int, str]]]:
    game = rules.description
    return (game.wanted(position, pile) for piles in game.targets.values() for pile in piles)


def _is_idle(rules: Variant, position: Position, move: Move) -> bool:
    """Whether the cards leave a place that would take them back. Only the cost depends on this."""
    if not isinstance(move, Transfer) or kind_of(move.source) not in (COLUMN, CELL, FOUNDATION):
        return False
    rule, cards = rules.description.piles[move.source], position[move.source]
    if kind_of(move.source) != COLUMN:
        return True
    lifted = cards[-move.count]
    if rule.host is Host.LEFT_NEIGHBOUR:
        return not rule.left_neighbour
    if move.count == len(cards):
        return lifted[:2] in rule.fillers[position.base]
    host = cards[-move.count - 1]
    return host.face_up and lifted[:2] in rule.guests.get(host[:2], ())
