"""What the site can ask of the solver's process."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module

from variants.position import Position
from variants.registry import pickled, unpickled
from variants.rules.variant import Variant
from variants.solver.answers import Verdict
from variants.solver.comparing import compare, try_luck
from variants.solver.reviewing import estimate
from variants.solver.solving import solve, warm_up

FAIR_PLAYER = "variants.solver.fair.player"  # named, as it is slow to load

Reply = tuple[Verdict, str]  # only a decision has a verdict; the rest is words between spaces


class Task(StrEnum):
    DECIDE = "decide"  # the words are a winning line
    PLAY_FAIR = "play fair"  # the next moves of a player who does not peek
    # For a review. The answer is one word of JSON.
    ESTIMATE = "estimate"  # an Estimate for each step
    COMPARE = "compare"  # a Comparison of a move with the fair player's
    TRY_LUCK = "try luck"  # a Comparison of the cards that a step showed with all that it might


_FOR_REVIEWS: dict[Task, Callable[..., object]] = {
    Task.ESTIMATE: estimate,
    Task.COMPARE: compare,
    Task.TRY_LUCK: try_luck,
}


@dataclass(frozen=True)
class Question:
    variant: Variant
    position: Position
    task: Task = Task.DECIDE
    knows_stock: bool = False
    moves: tuple[str, ...] = ()  # the steps to be reviewed
    is_hurried: bool = False  # so it gets less time

    def to_json(self) -> str:
        variant = pickled(self.variant).hex()
        return json.dumps(vars(self) | {"variant": variant, "position": self.position.to_json()})

    @classmethod
    def from_json(cls, text: str) -> "Question":
        sent, cards, task, knows_stock, moves, is_hurried = json.loads(text).values()
        variant, position = unpickled(bytes.fromhex(sent)), Position.from_json(cards)
        return cls(variant, position, Task(task), knows_stock, tuple(moves), is_hurried)

    def reply(self, *, seconds: float | None = None, states: int | None = None) -> Reply:
        variant, position, seen = self.variant, self.position, self.knows_stock
        if self.task is Task.PLAY_FAIR:
            line = import_module(FAIR_PLAYER).fair_line(variant, position, knows_stock=seen)
            return Verdict.UNKNOWN, " ".join(map(str, line))
        if review := _FOR_REVIEWS.get(self.task):
            import_module(FAIR_PLAYER).warm_up(variant)
            found = review(variant, position, *self.moves, knows_stock=seen, seconds=seconds)
            return Verdict.UNKNOWN, json.dumps(found, separators=(",", ":"))
        warm_up(variant)  # so that loading the search takes none of its time
        answer = solve(variant, position, seconds=seconds, states=states)
        return answer.verdict, " ".join(map(str, answer.line))
