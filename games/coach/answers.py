"""Answering the question that a game is waiting on."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import takewhile
from typing import Any

from django.db import transaction

from games.coach.advice import Advice, AdviceText
from games.coach.lines import rest_of, stored_line
from games.coach.solver_client import Decision, SolverClient, StillThinking, Trouble, Unavailable
from games.coach.turning_point import TurningPoint
from games.models import CoachLines, Game, Help, count_moves
from games.play.batches import Outcome
from games.play.checkpoints import Timeline
from games.usage import counting
from variants.assists.purposes import SELF_EVIDENT, Aim, Purpose, purpose_of
from variants.moves import goes_home, parse_move
from variants.position import Position
from variants.rules.unseen import is_all_seen, knows_stock
from variants.solver import Verdict
from variants.solver.best_score import is_played_for_score
from variants.solver.fair.player import Line
from variants.solver.hinting import Hints, hints_along
from variants.solver.questions import Question, Task

# A game's plan is a win. Beside it are the part that hints follow, and a line for each other Task.
HINTS = "hints"


def answer_question(outcome: Outcome[Game]) -> Outcome[Game]:
    """Gets as far with the answer as a short wait allows, and stores that."""
    game = outcome.row
    asked = Advice.of(game)
    if not asked.question:
        return outcome
    coach, is_warming_up = _Coach(game, asked.question), False
    try:
        advice = coach.answer()
    except StillThinking as waiting:
        advice = replace(coach.so_far, question=asked.question)
        is_warming_up = waiting.is_warming_up
    except Unavailable as error:
        advice = replace(coach.so_far, trouble=error.trouble.name)
    is_busy = advice.trouble == Trouble.BUSY.name
    # A lost game's move may be given while the page is still asking where it was lost.
    if asked.question == Help.Kind.HINT and not asked.move and (advice.move or is_busy):
        counting.count(counting.HINTS if advice.move else counting.BUSY)
    if advice.verdict or advice.move or advice.has_solution:
        Help.record(game, asked.question)
    game.advice = asdict(advice)
    # If the player has moved on meanwhile, this is about a position that has gone.
    unmoved = Game.objects.filter(pk=game.pk, revision=game.revision)
    with transaction.atomic():  # of two first answers, the later waits and then finds the row
        if unmoved.update(advice=game.advice) and (coach.lines.plan or coach.lines.solution):
            coach.lines.save()
    if is_warming_up and not advice.code:
        game.advice["trouble"] = Trouble.WARMING_UP.name
    sentences = advice.sentences(game)
    small_print = filter(None, [advice.small_print(game)])
    news = [*sentences, *small_print] if sentences != asked.sentences(game) else []
    return replace(outcome, narration=[*outcome.narration, *news])


class _Coach:
    def __init__(self, game: Game, question: str) -> None:
        self.game, self.variant, self.question = game, game.variant, question
        self.position, self.lines = game.current, CoachLines.of(game)
        self.knows_stock = knows_stock(self.variant, game.opening, game.played_steps)
        self.is_all_seen = is_all_seen(self.variant, self.position, knows_stock=self.knows_stock)
        self.client = SolverClient(game)
        self.so_far = Advice()

    def answer(self) -> Advice:
        if self.question == Help.Kind.HINT:
            return self._hint()
        verdict, line = self.client.decide(self.position)
        if verdict is Verdict.UNWINNABLE:
            return self._lost()
        if verdict is Verdict.UNKNOWN:
            return Advice(code=AdviceText.CANNOT_TELL.name, verdict=verdict)
        self._follow(self.position, line)
        if self.question == Help.Kind.SOLUTION:
            self.lines.solution = stored_line(self.position, line)
            return Advice(
                code=AdviceText.WIN_IN.name,
                parameters={"count": count_moves(line)},
                has_solution=True,
            )
        return Advice(code=AdviceText.WINNABLE.name, verdict=verdict, has_peeked=True)

    def _hint(self) -> Advice:
        if self.game.player.preferences.fair_hints and not self.is_all_seen:
            return self._by_sight(Task.PLAY_FAIR, AdviceText.HINT, AdviceText.NO_PROGRESS)
        hints = self._hints_under_way() or self._new_hints()
        if hints.verdict is Verdict.UNWINNABLE:
            return self._lost()
        if hints.verdict is Verdict.UNKNOWN:
            self.so_far = Advice(code=AdviceText.CANNOT_TELL.name, verdict=hints.verdict)
            guess = [*map(str, hints.line)]
            return self._by_sight(Task.PLAY_FAIR, AdviceText.GUESS, AdviceText.CANNOT_TELL, guess)
        self.so_far = Advice(verdict=hints.verdict, has_peeked=not self.is_all_seen)
        return self._move(AdviceText.HINT, hints.line, hints.departs_at)

    def _hints_under_way(self) -> Hints | None:
        stored = self.lines.plan.get(HINTS, {})
        if not (rest := rest_of(self.variant, stored, self.position)):
            return None
        made, departs_at = len(stored["line"]) - len(rest), stored["departs_at"]
        departs_at = None if departs_at is None else departs_at - made
        return Hints(Verdict.WINNABLE, _moves(rest), departs_at=departs_at)

    def _new_hints(self) -> Hints:
        if self.is_all_seen:
            # Where the search is hardest or others wait, a prompt guess beats a late proof.
            is_hurried = self.variant.hides_cards(self.game.opening) or self.client.is_crowded
            verdict, win = self.client.decide(self.position, is_hurried=is_hurried)
            if win:
                self._follow(self.position, win)
            return Hints(verdict, _moves(win))
        hints = self._best_that_keep_the_win()
        if hints.verdict is Verdict.WINNABLE:
            line, then = [*map(str, hints.line)], [*map(str, hints.then)]
            under_way = stored_line(self.position, line) | {"departs_at": hints.departs_at}
            self.lines.plan |= stored_line(self.position, line + then) | {HINTS: under_way}
        return hints

    def _best_that_keep_the_win(self) -> Hints:
        """While the solver cannot be asked, a win that is known is better than no hint."""
        verdict, win = self.client.known(self.position)
        if verdict is Verdict.UNWINNABLE:
            return Hints(verdict)
        try:
            return Hints.from_words(*self._ask(Task.HINT, moves=tuple(win), is_hurried=True))
        except (StillThinking, Unavailable) as error:
            if not win or (isinstance(error, StillThinking) and not error.is_warming_up):
                raise
        return hints_along(self.variant, self.position, _moves(win), knows_stock=self.knows_stock)

    def _by_sight(
        self, task: Task, text: AdviceText, or_else: AdviceText, found: Sequence[str] = ()
    ) -> Advice:
        """A move that is not proved to win. Its line too is followed to the end."""
        line = rest_of(self.variant, self.lines.plan.get(task, {}), self.position)
        if not (line := line or [*found] or self._ask(task).line):
            return replace(self.so_far, code=or_else.name)
        self.lines.plan |= {task: stored_line(self.position, line)}
        return self._move(text, _moves(line))

    def _ask(self, task: Task, **details: Any) -> Decision:
        question = Question(self.variant, self.position, task, self.knows_stock, **details)
        return self.client.ask(question)

    def _move(self, text: AdviceText, line: Line, departs_at: int | None = None) -> Advice:
        purpose = purpose_of(self.variant, self.position, line, knows_stock=self.knows_stock)
        if departs_at == 0 and purpose and purpose.aim in SELF_EVIDENT:
            text = AdviceText.NOT_THE_OBVIOUS
        elif departs_at is not None and (departs_at == 0 or (departs_at < 0 and not purpose)):
            purpose = Purpose(Aim.HIDDEN_CARDS)
        return replace(
            self.so_far,
            code=text.name,
            move=str(line[0]),
            purpose=purpose and purpose.stored,
            then_home=[*map(str, takewhile(goes_home, line[1:]))],
        )

    def _follow(self, start: Position, line: list[str]) -> None:
        if not rest_of(self.variant, self.lines.plan, start):
            self.lines.plan |= stored_line(start, line) | {HINTS: {}}

    def _lost(self) -> Advice:
        self.so_far = Advice(code=AdviceText.LOST.name, verdict=Verdict.UNWINNABLE, has_peeked=True)
        if self.question == Help.Kind.HINT and is_played_for_score(self.variant):
            self.so_far = self._by_sight(Task.PLAY_FOR_SCORE, AdviceText.FOR_SCORE, AdviceText.LOST)
        turn = TurningPoint(Timeline(self.game, self.game.played_steps))
        turn.narrow(self.client.decide)
        if turn.first_lost == 0 and not self.so_far.move:
            return replace(self.so_far, code=AdviceText.NEVER_WINNABLE.name)
        if turn.last_winnable < 0:
            return self.so_far
        self._follow(turn.positions[turn.last_winnable], turn.line)
        return replace(self.so_far, back_to=turn.last_winnable)


def _moves(line: list[str]) -> Line:
    return tuple(map(parse_move, line))
