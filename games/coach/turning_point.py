"""Where a game was lost.

A position that follows a lost one is lost, and one that comes before a winnable one is winnable, so
a few verdicts colour the whole game.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from games.coach.solver_client import Decision
from variants.position import Position
from variants.solver import Verdict

MOST_UNKNOWN = 6  # each has used a search's whole budget


@dataclass
class TurningPoint:
    """Indices into a game's positions. It is usable, as a range, however far the search has got."""

    positions: Sequence[Position]
    last_winnable: int = -1
    line: list[str] = field(default_factory=list)  # a win from there
    first_lost: int = field(init=False)
    _unknown: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.first_lost = len(self.positions)

    @property
    def is_lost(self) -> bool:
        return self.first_lost < len(self.positions)

    @property
    def is_exact(self) -> bool:
        return self.first_lost - self.last_winnable == 1

    def narrow(self, ask: Callable[[Position], Decision]) -> None:
        while (index := self._next_to_ask()) is not None:
            verdict, line = ask(self.positions[index])
            if verdict is Verdict.WINNABLE:
                self.last_winnable, self.line = index, line
            elif verdict is Verdict.UNWINNABLE:
                self.first_lost = index
            else:
                self._unknown.add(index)

    def _next_to_ask(self) -> int | None:
        """The end, and then the middle of the longest stretch that has not been tried."""
        end = len(self.positions) - 1
        if self.last_winnable < end < self.first_lost and end not in self._unknown:
            return end
        inside = sorted(n for n in self._unknown if self.last_winnable < n < self.first_lost)
        fences = [self.last_winnable, *inside, self.first_lost]
        low, high = max(pairwise(fences), key=lambda gap: gap[1] - gap[0])
        return (low + high) // 2 if high - low > 1 and len(self._unknown) < MOST_UNKNOWN else None
