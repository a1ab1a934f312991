"""The solver's front door."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from variants.base import Variant
from variants.building import Builder, Lift
from variants.moves import Move, parse_move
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

    @classmethod
    def won(
        cls, rules: Variant, position: Position, line: Iterable[Move | str], states: int = 0
    ) -> "Answer":
        """The only way to a winnable verdict: the rules themselves must accept the line."""
        moves = tuple(parse_move(move) if isinstance(move, str) else move for move in line)
        for move in moves:
            position = rules.play(position, move)
        if not rules.is_won(position):
            raise AssertionError(f"A line for {rules.slug} does not win")
        return cls(Verdict.WINNABLE, moves, states)


def is_open(rules: Variant) -> bool:
    """Whether the solver can decide this game: one deck, built up, with every card on show."""
    return (
        isinstance(rules, Builder)
        and rules.decks == 1
        and not (rules.either_way or rules.has_own_rules)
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
