"""How far a lost position can be taken, to show a player why it is lost."""

from heapq import heappop, heappush
from typing import NamedTuple

from variants.moves import Move
from variants.position import Position
from variants.rules.variant import Variant

MOST_POSITIONS = 150  # since a request waits for it
LONGEST = 8  # moves


class BestTry(NamedTuple):
    line: tuple[Move, ...]
    is_exhaustive: bool  # if so, no line gets more cards away


def best_try(variant: Variant, start: Position) -> BestTry:
    """The shortest line seen that gets the most cards away, or failing that runs out of moves."""
    waiting: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, start, ())]
    seen, tries, is_exhaustive = {start}, [], True
    while waiting:
        _, order, position, line = heappop(waiting)
        moves = variant.legal_moves(position)
        tries.append(((variant.cards_left(position), bool(moves), len(line), order), line))
        for move in moves:
            if len(seen) == MOST_POSITIONS or len(line) == LONGEST:
                is_exhaustive = False
                break
            if (after := variant.play(position, move)) not in seen:
                seen.add(after)
                heappush(waiting, (variant.cards_left(after), len(seen), after, (*line, move)))
    return BestTry(min(tries)[1], is_exhaustive)
