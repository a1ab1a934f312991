"""A deal's grade: how often a casual player wins it."""

from collections import Counter

from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds.deals import Grade
from variants.solver.fair.chances import casual_wins
from variants.solver.fair.player import play
from variants.solver.solving import BY_REFEREE, search_for

# The plays stop as soon as the grade is settled.
MOST_PLAYS, EASY_WINS = 8, 7
HARD_LEAD = 3  # of losses over wins


def grade_of(variant: Variant, dealt: Position) -> Grade:
    if search_for(variant) == BY_REFEREE:  # its one player never varies, so one game settles it
        return Grade.EASY if play(variant, dealt, may_solve=False)[0] else Grade.HARD
    results: Counter[bool] = Counter()
    for is_won in casual_wins(variant, dealt):
        results[is_won] += 1
        if results[True] == EASY_WINS:
            return Grade.EASY
        if results[False] - results[True] == HARD_LEAD:
            return Grade.HARD
        if results.total() == MOST_PLAYS:
            break
    return Grade.MEDIUM
