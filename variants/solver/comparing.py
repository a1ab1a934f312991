"""A step held against another, by quick games over ways in which the unseen cards might lie."""

import math
import time
from collections.abc import Iterable
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

from variants.moves import parse_move
from variants.position import Position
from variants.rules.variant import Variant
from variants.solver.solving import BY_REFEREE, search_for

# Named, not imported, as compiled code is slow to load.
CHANCES, PLAYER = "variants.solver.fair.chances", "variants.solver.fair.player"
FEWEST_TRIALS, MOST_TRIALS = 24, 200
MOST_PLANS = 4000  # in all the trials of one comparison: under a second
CLEAR, BEYOND_DOUBT = 2.3, 3.3  # leads, in standard errors
RARE = 0.1  # a share of trials


class Comparison(NamedTuple):
    """The step as it was played and the other, each tried on the same layouts."""

    trials: int = 0
    played_wins: int = 0
    other_wins: int = 0
    both_win: int = 0
    played_gets_further: int = 0  # it leaves fewer cards
    other_gets_further: int = 0
    line: str = ""  # the fair player's, with commas, unless it begins with the move played

    @property
    def other_line(self) -> list[str]:
        return self.line.split(",") if self.line else []

    @property
    def lead(self) -> float:
        """The other's in wins, in standard errors."""
        return _lead(self.other_wins - self.both_win, self.played_wins - self.both_win)

    @property
    def wins_clearly_less(self) -> bool:
        return self.lead >= CLEAR

    @property
    def is_clearly_worse(self) -> bool:
        """Where wins are too rare to tell by, the cards left decide."""
        further, shorter = self.other_gets_further, self.played_gets_further
        falls_short = further >= 2 * shorter and _lead(further, shorter) >= BEYOND_DOUBT
        are_wins_rare = self.played_wins <= self.other_wins <= RARE * self.trials
        return self.wins_clearly_less or (are_wins_rare and falls_short)

    @property
    def is_as_good(self) -> bool:
        """There was no other move to prefer, or enough trials found nothing between them."""
        is_tried = self.trials >= FEWEST_TRIALS and self.played_wins > 0
        return not self.line or (is_tried and self.lead < 1 and not self.is_clearly_worse)

    def with_trial(self, played: int, other: int) -> "Comparison":
        """Given the cards that each left."""
        return Comparison(
            self.trials + 1,
            self.played_wins + (played == 0),
            self.other_wins + (other == 0),
            self.both_win + (played == other == 0),
            self.played_gets_further + (played < other),
            self.other_gets_further + (other < played),
        )


def compare(
    variant: Variant, position: Position, step: str, *, knows_stock: bool, seconds: float | None
) -> Comparison:
    """The other move is the fair player's, so nothing here depends on the unseen cards."""
    played = parse_move(step.split()[0])
    lines = import_module(PLAYER).fair_lines(
        variant, position, knows_stock=knows_stock, may_solve=False
    )
    line = next(lines, ())
    if not line or variant.play(position, line[0]) == variant.play(position, played):
        return Comparison()
    found = Comparison()
    if search_for(variant) != BY_REFEREE:
        trials = import_module(CHANCES).trials
        games = (trials(variant, position, m, knows_stock=knows_stock) for m in (played, line[0]))
        found = _tally(zip(*games, strict=True), seconds)
    return found._replace(line=",".join(map(str, line)))


def try_luck(
    variant: Variant, position: Position, step: str, *, knows_stock: bool, seconds: float | None
) -> Comparison:
    """The other is the same move, before it was known what it would show."""
    moves, trials = [*map(parse_move, step.split())], import_module(CHANCES).trials
    as_it_fell = trials(variant, reduce(variant.play, moves, position), knows_stock=knows_stock)
    beforehand = trials(variant, position, moves[0], knows_stock=knows_stock)
    return _tally(zip(as_it_fell, beforehand, strict=True), seconds)


def _tally(pairs: Iterable[tuple[Any, ...]], seconds: float | None) -> Comparison:
    """Stops early when the answer is plain."""
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    found, plans = Comparison(), 0
    for played, other in pairs:
        found = found.with_trial(played.cards_left, other.cards_left)
        plans += played.plans + other.plans
        is_plain = found.lead >= BEYOND_DOUBT or (found.lead <= 0 and found.played_wins >= 5)
        if found.trials >= FEWEST_TRIALS and (is_plain or plans >= MOST_PLANS):
            break
        if found.trials == MOST_TRIALS or time.thread_time() >= deadline:
            break
    return found


def _lead(ahead: int, behind: int) -> float:
    return (ahead - behind) / math.sqrt(ahead + behind or 1)
