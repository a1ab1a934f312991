"""A review in full: the chances move by move, the key moments and the accuracy."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from games.coach.review import Review
from games.coach.solver_client import SolverClient, StillThinking
from games.models import ReviewResult
from games.play import narration
from variants.assists.assessment import Assessment, ending_of
from variants.assists.faults import Fault, fault_of
from variants.language.messages import Message
from variants.moves import parse_move
from variants.solver.comparing import Comparison
from variants.solver.questions import Task


class Kind(StrEnum):
    MISTAKE = "mistake"
    UNLUCKY_MOVE = "unlucky-move"  # it lost the game, and no move looked better
    UNCLEAR = "unclear"  # it lost the game, and the trials cannot say whose fault that was
    UNLUCKY_CARD = "unlucky-card"


class Moment(NamedTuple):
    kind: Kind
    step: int  # how many come before it
    number: int  # as the table counts moves
    trials: Comparison | None

    @property
    def frame(self) -> int:
        """A choice is shown before it is made, and a card once it is face up."""
        return self.step + (self.kind is Kind.UNLUCKY_CARD)


class Explanation(NamedTuple):
    moment: Moment
    played: Message
    better: Message | None  # by the cards seen, unless that is the move that keeps the win
    fault: Fault | None
    lost_the_game: bool

    @property
    def fault_name(self) -> Message | None:
        return self.fault() if self.fault else None


class Report(Review):
    KEPT = (*Review.KEPT, "assessment")
    assessment: Assessment | None = None
    _is_rated_early = False  # with cards unseen to the end, proofs barely change the accuracy

    def _analyse(self, client: SolverClient) -> None:
        """The estimates come first, as a proof can take far longer."""
        try:
            if self.steps:
                self._estimate(client)
        except StillThinking as waiting:
            if waiting.is_warming_up:  # the solver may be ready before the fair player
                super()._analyse(client)
            raise
        try:
            super()._analyse(client)
        finally:
            if found := self.assessment:
                found.last_winnable, found.first_lost = (
                    self.turn.last_winnable,
                    self.turn.first_lost,
                )
        if found:
            if self.comparison:
                found.moves[self.turn.last_winnable] = self.comparison
            for at in found.suspect_cards:
                found.cards[at] = self._tried(client, at, Task.TRY_LUCK)
            self._store(found)

    def _estimate(self, client: SolverClient) -> None:
        estimates = client.estimates(self.steps)
        ending = ending_of(self.game.variant, self.positions[-1])
        self.assessment = found = Assessment(estimates, -1, len(self.positions), ending)
        for at in found.suspect_moves:
            found.moves[at] = self._tried(client, at, Task.COMPARE)
        self._is_rated_early = not estimates[-1].is_all_seen

    def _store(self, found: Assessment) -> None:
        mistakes = [
            {"step": at, "move": self.move_at(at), "fault": fault and fault.name}
            for at in self._mistakes
            for fault in [self._fault_at(at)]
        ]
        ReviewResult.keep(self.game, self.line, found.accuracy, mistakes)

    @property
    def accuracy(self) -> int | None:
        is_ready = self.is_complete or self._is_rated_early
        return self.assessment.accuracy if self.assessment and is_ready else None

    @cached_property
    def moments(self) -> list[Moment]:
        found, turn = self.assessment or Assessment([], -1, 0), self.turn
        kinds: dict[int, tuple[Kind, Comparison | None]] = {}
        kinds |= {at: (Kind.UNLUCKY_CARD, found.cards[at]) for at in found.unlucky_cards}
        kinds |= {at: (Kind.MISTAKE, found.moves.get(at)) for at in found.mistakes}
        if self.comparison or self.is_lost_in_plain_sight:
            kinds[turn.last_winnable] = _kind_of_losing_move(self.comparison), self.comparison
        return [
            Moment(kind, at, self.number_after(at), trials)
            for at, (kind, trials) in sorted(kinds.items())
        ]

    @cached_property
    def _mistakes(self) -> dict[int, Moment]:
        return {moment.step: moment for moment in self.moments if moment.kind is Kind.MISTAKE}

    @property
    def key_position(self) -> int:
        """A game that no move has lost opens on its first mistake."""
        return (
            min(self._mistakes)
            if self._mistakes and not self.turn.is_lost
            else super().key_position
        )

    def arrows_at(self, at: int) -> tuple[str, str]:
        """The better move and the one played, where there is one to show."""
        if at == self.turn.last_winnable and self.better_move:
            return self.better_move, self.losing_move
        line = self._better_line(at)
        return (line[0], self.move_at(at)) if line else ("", "")

    def explain(self, moment: Moment) -> Explanation:
        at, is_mistake = moment.step, moment.kind is Kind.MISTAKE
        lost_the_game = bool(self.losing_move) and at == self.turn.last_winnable
        line = self._better_line(at)
        is_named = not line or (lost_the_game and line[0] == self.better_move)
        return Explanation(
            moment,
            narration.name_of(self.game.variant, self.positions[at], parse_move(self.move_at(at))),
            None if is_named else self.name_of_line(at, line),
            self._fault_at(at) if is_mistake else None,
            lost_the_game,
        )

    def _better_line(self, at: int) -> list[str]:
        """Of a mistake."""
        if at not in self._mistakes:
            return []
        trials = self._mistakes[at].trials
        return trials.other_line if trials else self.turn.line

    def _fault_at(self, at: int) -> Fault | None:
        variant, played = self.game.variant, parse_move(self.move_at(at))
        better, seen = [*map(parse_move, self._better_line(at))], self.knows_stock_at(at)
        return fault_of(variant, self.positions[at], played, better, knows_stock=seen)


def _kind_of_losing_move(trials: Comparison | None) -> Kind:
    if not trials or trials.is_clearly_worse:
        return Kind.MISTAKE
    return Kind.UNLUCKY_MOVE if trials.is_as_good else Kind.UNCLEAR
