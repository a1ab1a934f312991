"""What a search finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from variants.moves import Move, parse_move
from variants.position import Position
from variants.rules.variant import Variant


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Forecast(NamedTuple):
    """For a position with unknown cards, of which nothing is proved."""

    line: tuple[Move, ...]  # up to the move that shows one
    wins: int
    trials: int

    @property
    def stored(self) -> str:
        return " ".join(map(str, (self.wins, self.trials, *self.line)))

    @classmethod
    def from_stored(cls, words: Iterable[str]) -> "Forecast":
        wins, trials, *line = words
        return cls(tuple(map(parse_move, line)), int(wins), int(trials))


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    line: tuple[Move, ...] = ()
    states: int = 0  # examined before the verdict was known

    @classmethod
    def won(
        cls, variant: Variant, position: Position, line: Iterable[Move | str], states: int = 0
    ) -> "Answer":
        """The only way to a winnable verdict: the rules themselves must accept the line."""
        moves = tuple(parse_move(move) if isinstance(move, str) else move for move in line)
        for move in moves:
            position = variant.play(position, move)
        if not variant.is_won(position):
            raise AssertionError(f"A line for {variant.slug} does not win")
        return cls(Verdict.WINNABLE, moves, states)
