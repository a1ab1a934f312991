"""Answering the question that a game is waiting on."""

from dataclasses import asdict, replace
from itertools import takewhile

from django.db import transaction

from games.coach.advice import Advice, AdviceText
from games.coach.lines import rest_of, stored_line
from games.coach.solver_client import SolverClient, StillThinking, Trouble, Unavailable
from games.coach.turning_point import TurningPoint
from games.models import CoachLines, Game, Help
from games.play.batches import Outcome
from games.play.checkpoints import Timeline
from variants.assists.purposes import purpose_of
from variants.moves import goes_home, parse_move
from variants.position import Position
from variants.rules.unseen import is_all_seen, knows_stock
from variants.solver import Verdict

FAIR = "fair"  # in a game's plan, beside the win: the line of the player who does not peek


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
        self.client = SolverClient(game)
        self.so_far = Advice()

    def answer(self) -> Advice:
        wants_move = self.question == Help.Kind.HINT
        if wants_move and self._must_not_peek():
            return self._fair_hint(AdviceText.HINT, or_else=AdviceText.NO_PROGRESS)
        # These are the hardest searches, and a hint is wanted within a second, even as a guess.
        is_hurried = wants_move and self.variant.hides_cards(self.position)
        verdict, line = self.client.decide(self.position, is_hurried=is_hurried)
        if verdict is Verdict.UNWINNABLE:
            return self._lost()
        if verdict is Verdict.UNKNOWN:
            self.so_far = Advice(code=AdviceText.CANNOT_TELL.name, verdict=verdict)
            return (
                self._fair_hint(AdviceText.GUESS, AdviceText.CANNOT_TELL)
                if wants_move
                else self.so_far
            )
        self._follow(self.position, line)
        self.so_far = Advice(verdict=verdict, has_peeked=True)
        if wants_move:
            return self._hint(AdviceText.HINT, line)
        if self.question == Help.Kind.SOLUTION:
            self.lines.solution = stored_line(self.position, line)
            return Advice(
                code=AdviceText.WIN_IN.name, parameters={"count": len(line)}, has_solution=True
            )
        return replace(self.so_far, code=AdviceText.WINNABLE.name)

    def _must_not_peek(self) -> bool:
        game = self.game
        return game.player.preferences.fair_hints and not is_all_seen(
            self.variant,
            self.position,
            knows_stock=knows_stock(self.variant, game.opening, game.played_steps),
        )

    def _fair_hint(self, text: AdviceText, or_else: AdviceText) -> Advice:
        game, position = self.game, self.position
        line = rest_of(self.variant, self.lines.plan.get(FAIR, {}), position)
        if not (line := line or self.client.fair_line(position, game.played_steps)):
            return replace(self.so_far, code=or_else.name)
        self.lines.plan |= {FAIR: stored_line(position, line)}
        return self._hint(text, line)

    def _hint(self, text: AdviceText, line: list[str]) -> Advice:
        moves = [*map(parse_move, line)]
        purpose = purpose_of(self.variant, self.position, moves)
        return replace(
            self.so_far,
            code=text.name,
            move=line[0],
            purpose=purpose and purpose.stored,
            then_home=[*map(str, takewhile(goes_home, moves[1:]))],
        )

    def _follow(self, start: Position, line: list[str]) -> None:
        if not rest_of(self.variant, self.lines.plan, start):
            self.lines.plan |= stored_line(start, line)

    def _lost(self) -> Advice:
        self.so_far = Advice(code=AdviceText.LOST.name, verdict=Verdict.UNWINNABLE, has_peeked=True)
        turn = TurningPoint(Timeline(self.game, self.game.played_steps))
        turn.narrow(self.client.decide)
        if turn.first_lost == 0:
            return replace(self.so_far, code=AdviceText.NEVER_WINNABLE.name)
        if turn.last_winnable < 0:
            return self.so_far
        self._follow(turn.positions[turn.last_winnable], turn.line)
        return replace(self.so_far, back_to=turn.last_winnable)
