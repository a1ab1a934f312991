"""Choosing a day's goal among those that the fair player's win of its deal has met."""

import random
from itertools import accumulate
from math import ceil

from games.models import count_moves
from games.play.goals import has_whole_suit
from games.stats.daily import Daily
from variants.moves import Move
from variants.seeds.deals import packed
from variants.seeds.goals import DailyGoal, GoalKind
from variants.solver.fair import player

FEWEST_LEFT = 8  # cards when the first suit is whole, or that goal would be a win by another name
SHARE_OF_SCORE, FEWEST_POINTS = 0.8, 50  # of what the line gains
SPARE_MOVES = 1.1
FEWEST_MOVES = 60  # a shorter game leaves little room for waste, so a limit would ask nothing
WEIGHTS = {GoalKind.SUIT: 3, GoalKind.SCORE: 2}  # as fewer deals allow them


def find_goal(daily: Daily, other_than: GoalKind | None) -> DailyGoal:
    variant = daily.variant
    goal = DailyGoal(daily.day, variant.slug, daily.deal)
    is_won, line = player.play(variant, variant.deal(daily.deal))
    if not is_won:
        return goal
    targets = targets_met(daily, list(line))
    kinds = [kind for kind in targets if kind is not other_than]
    weights = [WEIGHTS.get(kind, 1) for kind in kinds]
    [kind] = random.Random(daily.day.toordinal()).choices(kinds, weights)
    if kind is GoalKind.WIN:
        return goal
    return goal._replace(kind=kind, target=targets[kind], packed_line=packed(line))


def targets_met(daily: Daily, line: list[Move]) -> dict[GoalKind, int]:
    variant = daily.variant
    dealt = variant.deal(daily.deal)
    positions = list(accumulate(line, variant.play, initial=dealt))
    if not variant.is_won(positions[-1]):
        raise ValueError(f"The line does not win {variant.slug} {daily.deal}")
    targets = {GoalKind.WIN: 0, GoalKind.NO_UNDO: 0}
    if any(has_whole_suit(at) and variant.cards_left(at) >= FEWEST_LEFT for at in positions):
        targets[GoalKind.SUIT] = 0
    if scoring := variant.scoring:
        first = scoring.score(dealt, [])
        gain = SHARE_OF_SCORE * (scoring.score(dealt, line) - first)
        if gain >= FEWEST_POINTS:
            targets[GoalKind.SCORE] = int(first + gain) // 10 * 10
    if (moves := count_moves([*map(str, line)])) >= FEWEST_MOVES:
        targets[GoalKind.MOVES] = 5 * ceil(SPARE_MOVES * moves / 5)
    return targets
