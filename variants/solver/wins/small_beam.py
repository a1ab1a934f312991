"""A beam search in plain Python, for games whose positions fit in a few integers."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from variants.moves import Move

State = TypeVar("State", bound=Hashable)

WIDTHS = (1, 2, 4, 8, 16, 32, 64, 128, 256)


class Puzzle(ABC, Generic[State]):
    """One deal of a game, reduced to what decides it."""

    start: State

    @abstractmethod
    def steps(self, state: State) -> Iterator[tuple[Move, State]]:
        """Each move worth trying, with the state that it leads to."""

    @abstractmethod
    def cost(self, state: State) -> int:
        """How far a win seems, among states reached in as many moves. Only a win costs 0."""


def search(puzzle: Puzzle[State]) -> tuple[list[Move], int] | None:
    """A winning line and the number of states examined, from ever wider beams."""
    states = 0
    for width in WIDTHS:
        origins: dict[State, tuple[Move, State] | None] = {puzzle.start: None}
        beam = [puzzle.start]
        while beam and puzzle.cost(beam[0]):
            children = []
            for state in beam:
                for move, child in puzzle.steps(state):
                    if child not in origins:
                        origins[child] = move, state
                        children.append(child)
            beam = sorted(children, key=puzzle.cost)[:width]
        states += len(origins)
        if beam:
            return _line_to(beam[0], origins), states
    return None


def _line_to(state: State, origins: dict[State, tuple[Move, State] | None]) -> list[Move]:
    line = []
    while origin := origins[state]:
        move, state = origin
        line.append(move)
    return line[::-1]
