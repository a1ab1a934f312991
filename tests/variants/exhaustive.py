"""The plainest possible search, against which the real ones are tested."""

from variants.solver import Verdict


def exhaustive_verdict(rules, start):
    """Tries every legal move, knowing nothing but the rules."""
    # With no stock or heap to tell them apart, the piles of a kind are alike.
    are_alike = not (rules.stock or rules.covered_by or rules.row_length)
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if rules.is_won(position):
            return Verdict.WINNABLE
        shape = (
            frozenset((pile[0], cards) for pile, cards in position.items())
            if are_alike
            else position
        )
        if shape not in seen:
            seen.add(shape)
            moves = sorted(rules.legal_moves(position), key=lambda move: "-f" in str(move))
            waiting += [rules.play(position, move) for move in moves]
    return Verdict.UNWINNABLE
