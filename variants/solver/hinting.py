"""The moves that look best by the visible cards, among those that are proved to keep the win.

Hints follow such moves to their end before any others are sought, and so cannot circle. They are
whole lines of the fair player's, or else a win's moves up to one that cannot be repeated.
"""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import accumulate, islice
from typing import NamedTuple

from variants.moves import IllegalMove, parse_move
from variants.position import Position
from variants.rules import unseen
from variants.rules.variant import Variant
from variants.solver.answers import Answer, Verdict
from variants.solver.fair.player import Line, fair_line, fair_lines
from variants.solver.solving import solve

MOST_CANDIDATES = 8
STATES_IN_A_TURN = 1000  # what a turn of the fair player's counts for, in a budget of states
# The share of the budget by which each stage must end.
FIRST_PLAY, BEST_SOLVED, SECOND_PLAY, ANY_WIN = 0.25, 0.55, 0.8, 0.95


class Hints(NamedTuple):
    verdict: Verdict
    line: Line = ()  # to be hinted; a guess, if the verdict is unknown
    then: Line = ()  # the rest of the win
    departs_at: int | None = None  # the first move that is not the best by the visible cards

    @property
    def words(self) -> list[str]:
        return [json.dumps(self.departs_at), *map(str, (len(self.line), *self.line, *self.then))]

    @classmethod
    def from_words(cls, verdict: Verdict, words: list[str]) -> "Hints":
        departs_at, count = map(json.loads, words[:2])
        moves = tuple(map(parse_move, words[2:]))
        return cls(verdict, moves[:count], moves[count:], departs_at)


def find_hints(
    variant: Variant,
    position: Position,
    win: Line,
    *,
    knows_stock: bool,
    seconds: float | None = None,
    states: int | None = None,
) -> Hints:
    """`win` is one that is known already, if any. The limits are those of `solve`."""
    return _Search(variant, position, knows_stock, seconds, states).hints(win)


def hints_along(variant: Variant, position: Position, win: Line, *, knows_stock: bool) -> Hints:
    """A win's own moves, up to the first that shows an unseen card or shuffles."""
    ids = {card.id for card in unseen.unseen_cards(position, knows_stock=knows_stock)}
    for count, after in enumerate(accumulate(win, variant.play, initial=position)):
        if unseen.shows_any(after, ids) or after.shuffle != position.shuffle:
            return Hints(Verdict.WINNABLE, win[:count], win[count:])
    return Hints(Verdict.WINNABLE, win)


class _Search:
    def __init__(
        self,
        variant: Variant,
        start: Position,
        knows_stock: bool,
        seconds: float | None,
        states: int | None,
    ) -> None:
        self.variant, self.start, self.knows_stock = variant, start, knows_stock
        self.seconds, self.states, self.began = seconds, states, time.process_time()
        # The fair player's own game, as far as it has been played.
        self.turns: list[Line] = []
        self.reached, self.is_over = start, False

    def hints(self, win: Line) -> Hints:
        if found := self._own_win(FIRST_PLAY) or self._own_play_along(win):
            return found
        best = self.turns[0] if self.turns else ()
        answer = self._outcome(best, win, BEST_SOLVED)
        if answer.verdict is Verdict.WINNABLE:
            return Hints(answer.verdict, best, answer.line)
        if answer.verdict is Verdict.UNKNOWN and (found := self._own_win(SECOND_PLAY)):
            return found
        if not win:
            answer = self._solve(self.start, ANY_WIN)
            if answer.verdict is not Verdict.WINNABLE:
                return Hints(answer.verdict, best)
        return self._next_best(best, win or answer.line)

    def _next_best(self, best: Line, win: Line) -> Hints:
        lines = fair_lines(self.variant, self.start, knows_stock=self.knows_stock, may_solve=False)
        others = [line for line in islice(lines, MOST_CANDIDATES) if line != best]
        for line in others:
            answer = self._outcome(line, win, (1 + self._spent) / 2)
            if answer.verdict is Verdict.WINNABLE:
                return Hints(answer.verdict, line, answer.line, _departure(line, best))
        along = hints_along(self.variant, self.start, win, knows_stock=self.knows_stock)
        return along._replace(departs_at=_departure(along.line, best))

    def _own_win(self, share: float) -> Hints | None:
        """A game that the fair player wins is the proof for all of its moves."""
        variant = self.variant
        while not self.is_over and (not self.turns or self._may_play_on(share)):
            if (line := self._next_turn(share)) is None:
                break
            if line:
                self.turns.append(line)
                self.reached = reduce(variant.play, line, self.reached)
            self.is_over = not line or variant.is_won(self.reached)
        is_won = variant.is_won(self.reached)
        return Hints(Verdict.WINNABLE, _joined(self.turns)) if is_won else None

    def _next_turn(self, share: float) -> Line | None:
        """None if the time runs out, as it may when all is seen and the player solves."""
        variant, played = self.variant, map(str, _joined(self.turns))
        knows = self.knows_stock or unseen.knows_stock(variant, self.start, played)
        if not unseen.is_all_seen(variant, self.reached, knows_stock=knows):
            return fair_line(variant, self.reached, knows_stock=knows)
        answer = self._solve(self.reached, share)
        return None if answer.verdict is Verdict.UNKNOWN else answer.line

    def _own_play_along(self, win: Line) -> Hints | None:
        """As many whole turns as are also the known win's."""
        lines = (line for line in accumulate(self.turns) if line == win[: len(line)])
        line = max(lines, key=len, default=())
        return Hints(Verdict.WINNABLE, line, win[len(line) :]) if line else None

    def _outcome(self, line: Line, win: Line, share: float) -> Answer:
        if not line:
            return Answer(Verdict.UNKNOWN)
        after = reduce(self.variant.play, line, self.start)
        then = _without(line, win)
        with suppress(IllegalMove):  # the known win may survive the line
            if self.variant.is_won(reduce(self.variant.play, then, after)):
                return Answer(Verdict.WINNABLE, then)
        return self._solve(after, share)

    def _solve(self, position: Position, share: float) -> Answer:
        seconds = self.seconds and self.seconds * (share - self._spent)
        if seconds is not None and seconds <= 0:
            return Answer(Verdict.UNKNOWN)
        return solve(self.variant, position, seconds=seconds, states=self.states)

    def _may_play_on(self, share: float) -> bool:
        has_states = not self.states or len(self.turns) * STATES_IN_A_TURN < share * self.states
        return has_states and self._spent < share

    @property
    def _spent(self) -> float:
        return (time.process_time() - self.began) / self.seconds if self.seconds else 0


def _joined(lines: Iterable[Line]) -> Line:
    return tuple(move for line in lines for move in line)


def _without(made: Line, win: Line) -> Line:
    rest = list(win)
    for move in made:
        if move in rest:
            rest.remove(move)
    return tuple(rest)


def _departure(line: Line, best: Line) -> int | None:
    return next((n for n, move in enumerate(line) if best[n : n + 1] != (move,)), None)
