"""The plainest possible search, against which the real ones are tested."""

from variants.solver import Verdict


def exhaustive_verdict(variant, start):
    """Tries every legal move, knowing nothing but the rules."""
    # With no stock or heap to tell them apart, the piles of a kind are alike.
    are_alike = not (variant.stock or variant.covered_by or variant.row_length)
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if variant.is_won(position):
            return Verdict.WINNABLE
        shape = (
            frozenset((pile[0], cards) for pile, cards in position.items())
            if are_alike
            else position
        )
        if shape not in seen:
            seen.add(shape)
            moves = sorted(variant.legal_moves(position), key=lambda move: "-f" in str(move))
            waiting += [variant.play(position, move) for move in moves]
    return Verdict.UNWINNABLE
