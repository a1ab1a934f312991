"""The solver's front door."""

from dataclasses import dataclass
from enum import StrEnum

from variants.base import Variant
from variants.building import Builder, Lift
from variants.moves import Move
from variants.position import Position

MOST_STATES = 2_000_000  # the default budget, at which a search holds under 300 MB


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    line: tuple[Move, ...] = ()
    states: int = 0  # examined before the verdict was known


def is_open(rules: Variant) -> bool:
    """Whether the solver can decide this game: one deck, built up, with every card on show."""
    return (
        isinstance(rules, Builder)
        and rules.decks == 1
        and not (rules.stock or rules.takes_back or rules.lift is Lift.ANY_GROUP)
    )


def solve(
    rules: Variant, position: Position, *, seconds: float | None = None, states: int = MOST_STATES
) -> Answer:
    """Decide a position of an open game, within CPU `seconds` and a budget of `states`.

    Without `seconds`, the answer is the same on every run and every machine.
    """
    if not (isinstance(rules, Builder) and is_open(rules)):
        raise ValueError(f"{rules.about.name} is not an open game")
    from variants.solver.strategy import decide

    return decide(rules, position, seconds=seconds, states=states)
