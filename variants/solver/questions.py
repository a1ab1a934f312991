"""What the site can ask of the solver's process."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module

from variants.caching import cache_by_variant
from variants.moves import parse_move
from variants.position import Position
from variants.registry import pickled, unpickled
from variants.rules.unseen import is_all_seen
from variants.rules.variant import Variant
from variants.solver.answers import Verdict
from variants.solver.best_score import line_for_score
from variants.solver.comparing import compare, try_luck
from variants.solver.fair import player
from variants.solver.hinting import find_hints
from variants.solver.reviewing import estimate
from variants.solver.solving import solve, warm_up

FORECASTING = "variants.solver.forecasting"  # named, as compiled code is slow to load

SEARCH_SECONDS, HURRIED_SECONDS = 2.0, 0.7  # of CPU time

Reply = tuple[Verdict, str]  # unknown but for a decision or hints; then words between spaces


class Task(StrEnum):
    DECIDE = "decide"  # the words are a winning line
    PLAY_FAIR = "play fair"  # the next moves of a player who does not peek
    PLAY_FOR_SCORE = "play for score"  # the same, when the win is gone
    HINT = "hint"  # the words of a Hints
    FORECAST = "forecast"  # a Forecast, as it is stored
    # For a review. The answer is one word of JSON.
    ESTIMATE = "estimate"  # an Estimate for each step
    COMPARE = "compare"  # a Comparison of a move with the fair player's
    TRY_LUCK = "try luck"  # a Comparison of the cards that a step showed with all that it might


_FOR_REVIEWS: dict[Task, Callable[..., object]] = {
    Task.ESTIMATE: estimate,
    Task.COMPARE: compare,
    Task.TRY_LUCK: try_luck,
}

_warm_up_player = cache_by_variant(player.warm_up)  # so that loading takes none of a task's time


@dataclass(frozen=True)
class Question:
    variant: Variant
    position: Position
    task: Task = Task.DECIDE
    knows_stock: bool = False
    moves: tuple[str, ...] = ()  # the steps to be reviewed, or for a hint a win that is known
    is_hurried: bool = False  # so it gets less time
    unknown: tuple[int, ...] = ()  # the ids of the cards that a pasted board left out
    share: float | None = None  # the seconds that it may take while others wait

    @property
    def seconds(self) -> float:
        """Only a verdict or a hint is held to its share. A review or a forecast would be worse."""
        usual = HURRIED_SECONDS if self.is_hurried else SEARCH_SECONDS
        is_held = self.task in (Task.DECIDE, Task.HINT)
        return min(usual, self.share) if self.share and is_held else usual

    @property
    def is_cut_short(self) -> bool:
        return self.seconds < SEARCH_SECONDS

    def to_json(self) -> str:
        variant = pickled(self.variant).hex()
        return json.dumps(vars(self) | {"variant": variant, "position": self.position.to_json()})

    @classmethod
    def from_json(cls, text: str) -> "Question":
        sent = json.loads(text)
        read = {
            "variant": unpickled(bytes.fromhex(sent["variant"])),
            "position": Position.from_json(sent["position"]),
            "task": Task(sent["task"]),
            "moves": tuple(sent["moves"]),
            "unknown": tuple(sent["unknown"]),
        }
        return cls(**sent | read)

    def reply(self, *, seconds: float | None = None, states: int | None = None) -> Reply:
        variant, position, seen = self.variant, self.position, self.knows_stock
        if self.task is Task.PLAY_FAIR:
            # With all seen this is a guess, for which the solver has been tried already.
            may_solve = not is_all_seen(variant, position, knows_stock=seen)
            lines = player.fair_lines(variant, position, knows_stock=seen, may_solve=may_solve)
            return Verdict.UNKNOWN, " ".join(map(str, next(lines, ())))
        if self.task is Task.PLAY_FOR_SCORE:
            line = line_for_score(variant, position, knows_stock=seen)
            return Verdict.UNKNOWN, " ".join(map(str, line))
        if self.task is Task.HINT:
            _warm_up_player(variant)
            win = tuple(map(parse_move, self.moves))
            hints = find_hints(
                variant, position, win, knows_stock=seen, seconds=seconds, states=states
            )
            return hints.verdict, " ".join(hints.words)
        if self.task is Task.FORECAST:
            forecast = import_module(FORECASTING).forecast
            return Verdict.UNKNOWN, forecast(
                variant, position, self.unknown, seconds=seconds
            ).stored
        if review := _FOR_REVIEWS.get(self.task):
            _warm_up_player(variant)
            found = review(variant, position, *self.moves, knows_stock=seen, seconds=seconds)
            return Verdict.UNKNOWN, json.dumps(found, separators=(",", ":"))
        warm_up(variant)  # so that loading the search takes none of its time
        answer = solve(variant, position, seconds=seconds, states=states)
        return answer.verdict, " ".join(map(str, answer.line))
