"""Ever wider beams take turns with the exhaustive search, until one of them has an answer."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from variants.cards import ACE
from variants.position import Position
from variants.rules.variant import Variant
from variants.solver.answers import Answer, Verdict
from variants.solver.compiling import Array, Record, new
from variants.solver.general import exhaustive
from variants.solver.general.appraising import appraise
from variants.solver.general.beam import Beam
from variants.solver.general.keys import larger
from variants.solver.general.outcomes import EXHAUSTED, SEARCHING, WON
from variants.solver.general.planning import SHORTCUTS, plan_for
from variants.solver.general.records import PLAN
from variants.solver.general.reordering import reordered
from variants.solver.general.shortening import line_to, shortened
from variants.solver.general.suit_orders import some_order_clears_columns
from variants.solver.general.weights import TACTICS, Tactics, tactics_name
from variants.solver.generator.records import MOVE
from variants.solver.generator.tables import decode, encode, rulebook_for

USUAL_BUDGET = 10_000_000  # states, when there is no limit in seconds
WIDTHS = (4, 16, 64, 256, 1024, 2048)
FIRST_LOOK = 1500  # states for the exhaustive search before any beam, which settles a dead end
STATES_BETWEEN_CLOCK_CHECKS = 4000


class Search:
    def __init__(
        self, variant: Variant, position: Position, tactics: Tactics, shortcuts: tuple[str, ...]
    ) -> None:
        self.rulebook, self.tactics = rulebook_for(variant, position.base), tactics
        self.plan: Record = plan_for(variant, position.base, tactics, shortcuts)
        self._description, self._position = variant.description, position
        self.start = encode(variant, position)
        appraise(self.rulebook, self.plan, self.start)
        self._thorough = exhaustive.Exhaustive(self.rulebook, self.plan, self.start)
        self._outcome, self._in_beams = SEARCHING, 0
        self.line: Array | None = None

    @property
    def examined(self) -> int:
        return self._in_beams + int(self._thorough.progress["examined"])

    @property
    def is_lost(self) -> bool:
        return self._outcome == EXHAUSTED

    def run(self, deadline: float, states: float) -> None:
        for _ in self._steps():
            is_settled = self.line is not None or self.is_lost
            if is_settled or self.examined >= states or time.thread_time() >= deadline:
                return

    def _steps(self) -> Iterator[None]:
        yield
        yield from self._exhaust(FIRST_LOOK)
        if self.plan["tries_suit_orders"] and not some_order_clears_columns(
            self._description, self._position
        ):
            self._outcome = EXHAUSTED
            yield
        for width in WIDTHS:
            beam = Beam(self.rulebook, self.plan, self.start, width, self.tactics.patience)
            earlier = self._in_beams
            for _ in beam.run():
                self._in_beams = earlier + beam.examined
                if beam.winner:
                    break
                yield
            if beam.winner:
                self.line = line_to(beam.trail, beam.winner)
            yield
            yield from self._exhaust(beam.examined * self.tactics.exhaustive_share)
        del beam
        yield from self._exhaust(math.inf)

    def _exhaust(self, states: float) -> Iterator[None]:
        while states > 0 and self._outcome == SEARCHING:
            self._outcome = self._thorough.advance(int(min(states, STATES_BETWEEN_CLOCK_CHECKS)))
            states -= STATES_BETWEEN_CLOCK_CHECKS
            if self._outcome == WON:
                self.line = line_to(self._thorough.trail, self._thorough.progress["winner"])
            yield


def decide(
    variant: Variant,
    position: Position,
    *,
    seconds: float | None,
    states: int | None,
    shortcuts: tuple[str, ...] = SHORTCUTS,
) -> Answer:
    if variant.is_won(position):
        return Answer(Verdict.WINNABLE)
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    usual = USUAL_BUDGET if seconds is None else math.inf
    search = Search(variant, position, _tactics_for(variant), shortcuts)
    with suppress(MemoryError):
        search.run(deadline, usual if states is None else states)
    if search.line is None:
        verdict = Verdict.UNWINNABLE if search.is_lost else Verdict.UNKNOWN
        return Answer(verdict, states=search.examined)
    return won_by(variant, position, search.line, search.examined)


def won_by(variant: Variant, position: Position, line: Array, states: int) -> Answer:
    """For a line of the generator's moves, which is shortened first."""
    rulebook = rulebook_for(variant, position.base)
    plan = plan_for(variant, position.base, _tactics_for(variant), SHORTCUTS)
    start = encode(variant, position)
    line = shortened(rulebook, plan, start, line)
    if plan["reaches_through_stock"] and rulebook["lot"] == 1:
        line = reordered(rulebook, plan, start, line)
    return Answer.won(variant, position, decode(variant, line.tolist()), states)


def _tactics_for(variant: Variant) -> Tactics:
    return TACTICS[tactics_name(variant.description)]


def warm_up(variant: Variant) -> None:
    search = Search(variant, variant.deal(1), _tactics_for(variant), SHORTCUTS)
    tables = search.rulebook, search.plan, search.start
    exhaustive.Exhaustive(*tables).advance(1)
    next(Beam(*tables, width=1, patience=1).run(), None)
    warm_up_shortening(variant)
    larger(np.zeros(1, "i8"))


def warm_up_shortening(variant: Variant) -> None:
    tables = rulebook_for(variant, ACE), new(PLAN), encode(variant, variant.deal(1))
    shortened(*tables, np.empty(0, MOVE))
    reordered(*tables, np.empty(0, MOVE))
