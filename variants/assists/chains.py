"""How many cards can be played in a row, in games where each goes on the one before."""

from collections.abc import Container

from variants.moves import Move, Transfer
from variants.position import Position
from variants.rules.variant import Variant

MOST_POSITIONS = 1000  # since a request waits for it


def longest_chains(variant: Variant, start: Position, unseen: Container[int]) -> dict[Move, int]:
    """By first move, of cards that have been seen. Empty if there are too many ways to try."""
    known: dict[Position, int] = {}

    def chains(position: Position) -> dict[Move, int]:
        return {
            move: 1 + longest(variant.play(position, move))
            for move in variant.card_moves(position)
            if isinstance(move, Transfer) and position[move.source][-1].id not in unseen
        }

    def longest(position: Position) -> int:
        if position not in known and len(known) < MOST_POSITIONS:
            known[position] = max(chains(position).values(), default=0)
        return known.get(position, 0)

    lengths = chains(start)
    return lengths if len(known) < MOST_POSITIONS else {}
