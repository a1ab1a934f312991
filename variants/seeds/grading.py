"""A deal's grade: how often a casual player wins it."""

from collections import Counter

from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds.deals import Grade
from variants.solver.fair.chances import casual_wins

# The plays stop as soon as the grade is settled.
MOST_PLAYS, EASY_WINS = 8, 7
HARD_LEAD = 3  # of losses over wins


def grade_of(variant: Variant, dealt: Position) -> Grade:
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
