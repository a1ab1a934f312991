"""Two moves compared over other ways in which the unseen cards might have lain."""

import math
import time
from random import Random
from typing import NamedTuple

from variants.position import Position
from variants.rules.unseen import rearranged
from variants.rules.variant import Variant
from variants.solver.answers import Verdict
from variants.solver.solving import solve

ARRANGEMENTS, FEWEST_TO_JUDGE = 60, 10
STATES_FOR_EACH = 60_000


class Comparison(NamedTuple):
    """Counts of arrangements. Those in which either move was left undecided are not counted."""

    decided: int
    both_win: int
    only_played_wins: int
    only_better_wins: int

    @property
    def played_wins(self) -> int:
        return self.both_win + self.only_played_wins

    @property
    def better_wins(self) -> int:
        return self.both_win + self.only_better_wins

    @property
    def is_mistake(self) -> bool:
        """The better move leads by two standard errors, so that it could have been preferred."""
        lead = self.only_better_wins - self.only_played_wins
        return lead > 0 and lead >= 2 * math.sqrt(self.only_better_wins + self.only_played_wins)

    @property
    def is_bad_luck(self) -> bool:
        return not self.is_mistake and self.decided >= FEWEST_TO_JUDGE and self.played_wins > 0


def compare(
    variant: Variant, position: Position, *moves: str, knows_stock: bool, seconds: float | None
) -> Comparison:
    """`moves` are the one that was played and the better one."""
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    chance, outcomes = Random(0), []
    for _ in range(ARRANGEMENTS):
        if time.thread_time() >= deadline:
            break
        other = rearranged(position, chance, knows_stock=knows_stock)
        verdicts = [
            solve(variant, variant.play(other, m), states=STATES_FOR_EACH).verdict for m in moves
        ]
        if Verdict.UNKNOWN not in verdicts:
            outcomes.append([verdict is Verdict.WINNABLE for verdict in verdicts])
    return Comparison(
        len(outcomes), *map(outcomes.count, ([True, True], [True, False], [False, True]))
    )
