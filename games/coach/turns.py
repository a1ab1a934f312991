"""Whose turn it is at the solver, and how long a turn may be while others wait."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

REMEMBERED_TURNS = 64
# All who ask together should be through in the first, though nobody gets less than the second.
ROUND_SECONDS, LEAST_SECONDS = 1.8, 0.1

Job = Callable[[float | None], object]  # is given its share in seconds, or None if nobody waits


class Turn(NamedTuple):
    job: Job
    asker: Hashable
    can_wait: bool  # until there is nothing else to do
    asked_at: float


class Turns:
    """Whoever has lately had least of the solver goes first."""

    def __init__(self) -> None:
        self._waiting: list[Turn] = []
        self._taken: deque[tuple[Hashable, float]] = deque(maxlen=REMEMBERED_TURNS)
        self._changed = threading.Condition()
        self._crowded_until = 0.0

    @property
    def is_crowded(self) -> bool:
        """Whether players are waiting for one another, or have just been."""
        return time.monotonic() < self._crowded_until or len(self._waiting_players()) > 1

    def add(self, job: Job, asker: Hashable = None, *, can_wait: bool = False) -> None:
        with self._changed:
            self._waiting.append(Turn(job, asker, can_wait, time.monotonic()))
            self._changed.notify()

    def take_next(self) -> None:
        """Waits for a job, and does it."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting)
            turn = min(self._waiting, key=lambda turn: (turn.can_wait, self._used_by(turn.asker)))
            self._waiting.remove(turn)
            others = self._waiting_players() - {turn.asker}
        began = time.monotonic()
        left = ROUND_SECONDS - (began - turn.asked_at)
        if others:
            self._crowded_until = began + ROUND_SECONDS
        try:
            turn.job(max(left / (len(others) + 1), LEAST_SECONDS) if others else None)
        finally:
            if not turn.can_wait:
                self._taken.append((turn.asker, time.monotonic() - began))

    def _waiting_players(self) -> set[Hashable]:
        with self._changed:
            return {turn.asker for turn in self._waiting if not turn.can_wait}

    def _used_by(self, asker: Hashable) -> float:
        return sum(seconds for who, seconds in self._taken if who == asker)
