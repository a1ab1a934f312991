"""Running the compiled search: which weights, for how long, and what to do with a win."""

import math
import time
from dataclasses import dataclass
from itertools import chain, cycle

import numpy as np

from variants.building import Builder
from variants.dealing import Deal
from variants.position import Position
from variants.solver.answers import Answer, Verdict
from variants.solver.compiling import Array, Record
from variants.solver.open_games import records as r
from variants.solver.open_games import search as s
from variants.solver.open_games import tables
from variants.solver.open_games.shortening import shorten
from variants.solver.open_games.weights import POLISHING, weights_for

STATES_BETWEEN_CLOCK_CHECKS = 2000
USUAL_BUDGET = 3_000_000  # states
LARGEST_SEARCH = 600_000  # states, which with Python and Numba take under 300 MB
# Each row of weights gets a fresh search: a position that is hard for one is seldom hard for all.
FIRST_SIZES = (3000, 6000, 10_000, 16_000, 16_000, 24_000, 24_000, 24_000)
# Then the searches grow until one can be exhaustive, and each row gets one of the largest.
LATER_SIZES = (60_000, 120_000, 300_000)
POLISHING_SIZE = 9000


@dataclass
class Attempt:
    rulebook: Record
    start: Record
    root: Record
    deadline: float
    states: int = 0

    def run(self, weights: Record, size: int, longest: int = s.LONGEST_LINE) -> s.Search | int:
        """The search if it won, and otherwise how it ended."""
        search = s.new_search(self.rulebook, self.root, self.start, weights, size)
        search.progress["most_effort"] = longest - r.CARDS + int(self.start["height"].sum())
        outcome = s.SEARCHING
        while outcome == s.SEARCHING and time.thread_time() < self.deadline:
            outcome = s.advance(search, STATES_BETWEEN_CLOCK_CHECKS)
        self.states += int(search.progress["examined"])
        return search if outcome == s.WON else outcome

    def line_of(self, search: s.Search) -> Array:
        line = np.empty(s.LONGEST_LINE, r.MOVE)
        length = s.write_line(search, line)
        return line[: shorten(self.rulebook, self.start, search.states, line, length)]


def decide(
    variant: Builder,
    position: Position,
    *,
    seconds: float | None,
    states: int | None,
    shortcuts: tuple[str, ...] = tables.SHORTCUTS,
) -> Answer:
    states = USUAL_BUDGET if states is None else states
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    start, root = tables.encode(variant, position)
    attempt = Attempt(tables.rulebook_for(variant, shortcuts), start, root, deadline)
    profile = weights_for(variant)
    rows = profile[POLISHING + 1 :]
    first = zip(profile, FIRST_SIZES, strict=False)
    growing = zip(cycle(rows), (*LATER_SIZES, *[LARGEST_SEARCH] * len(rows)))
    for weights, size in chain(first, growing):
        if attempt.states >= states:
            break
        try:
            found = attempt.run(weights, min(size, states - attempt.states))
        except MemoryError:
            break
        if isinstance(found, s.Search):
            examined, line = attempt.states, attempt.line_of(found)
            # Where runs move as one, the first line is short enough.
            if not variant.cells:
                shorter = attempt.run(profile[POLISHING], POLISHING_SIZE, longest=len(line) + 8)
                if isinstance(shorter, s.Search):
                    line = min(line, attempt.line_of(shorter), key=len)
            return Answer.won(variant, position, tables.decode(variant, line), examined)
        if found == s.EXHAUSTED:
            return Answer(Verdict.UNWINNABLE, states=attempt.states)
        if found == s.SEARCHING:  # out of time
            break
    return Answer(Verdict.UNKNOWN, states=attempt.states)


def warm_up(variant: Builder) -> None:
    """A position one move from a win takes every compiled path, in any game."""
    decide(variant, _nearly_won(variant), seconds=None, states=None)


def _nearly_won(variant: Builder) -> Position:
    *home, last = sorted(variant.pack)
    columns = [(last,), *[()] * (len(variant.columns) - 1)]
    won = Deal(columns, tuple(home)).position(variant.foundation_suits, variant.cells)
    return Position(dict.fromkeys(variant.piles, ()) | {**won})
