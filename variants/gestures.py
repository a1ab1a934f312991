"""What the legal moves look like to a hand: which card can be carried where."""

from collections import defaultdict
from typing import NamedTuple

from variants.base import Variant
from variants.moves import Move, Pair, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, Position, kind_of


class Option(NamedTuple):
    """Carrying a card to `pile` makes `move`, which leaves it on `landing`."""

    pile: str
    landing: str
    move: Transfer | Pair


def options_by_card(game: Variant, position: Position) -> dict[int, list[Option]]:
    """For every card that can be picked up, by id, where it can be put down."""
    moves_from: defaultdict[tuple[str, int], list[Transfer | Pair]] = defaultdict(list)
    liftable = list(game.liftable(position))
    for move in game.moves_of(position, liftable):
        if isinstance(move, Transfer):
            moves_from[move.source, move.count].append(move)
        elif isinstance(move, Pair):
            moves_from[move.first, 1].append(move)
            moves_from[move.second, 1].append(move)
    return {
        cards[0].id: [
            Option(pile, game.landing(position, move), move)
            for move in moves_from[source, len(cards)]
            for pile in _piles_named(game, move)
            if pile != source and game.aim(position, source, len(cards), pile) == move
        ]
        for source, cards in liftable
    }


def _piles_named(game: Variant, move: Transfer | Pair) -> tuple[str, ...]:
    if isinstance(move, Pair):
        return move.first, move.second
    return {FOUNDATION: game.foundations, CELL: game.free_cells}.get(move.target, (move.target,))


def obvious_option(position: Position, options: list[Option]) -> Option | None:
    """Where a single tap sends a card: home, onto a card, into a space, and last to a cell."""

    def reluctance(option: Option) -> int:
        kind = kind_of(option.landing)
        if kind == COLUMN:
            return 1 if position[option.landing] else 2
        return 3 if kind == CELL else 0

    if len(options) > 1 and isinstance(options[0].move, Pair):
        return None  # which partner to use is the whole game
    useful = [option for option in options if not is_idle(position, option.move)]
    return min(useful, key=reluctance, default=None)


def is_idle(position: Position, move: Move) -> bool:
    """Whether a move only shifts a whole column into an empty one."""
    return (
        isinstance(move, Transfer)
        and kind_of(move.source) == kind_of(move.target) == COLUMN
        and move.count == len(position[move.source])
        and not position[move.target]
    )
