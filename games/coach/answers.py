"""Answering the question that a game is waiting on."""

from dataclasses import asdict, replace

from games.coach.advice import Advice, Says
from games.coach.oracle import Finding, Oracle, StillThinking, Trouble, Unavailable
from games.coach.solver_process import solver
from games.coach.turning_point import TurningPoint
from games.models import Game, Help
from games.play.batches import Outcome
from games.play.checkpoints import Timeline
from variants import seeds
from variants.fair_hints import fair_hint
from variants.moves import Move
from variants.position import Position
from variants.solver import Verdict, is_open


def consult(outcome: Outcome) -> Outcome:
    """Gets as far with the answer as a short wait allows, and stores that."""
    game = outcome.game
    asked = Advice.of(game)
    if not asked.question:
        return outcome
    coach = _Coach(game, asked.question)
    try:
        advice = coach.answer()
    except StillThinking:
        advice = replace(coach.so_far, question=asked.question)
    except Unavailable as error:
        advice = replace(coach.so_far, trouble=error.trouble.name)
    if advice.verdict or advice.move or advice.has_solution:
        Help.record(game, asked.question)
    game.advice = asdict(advice)
    # If the player has moved on meanwhile, this is about a position that has gone.
    unmoved = Game.objects.filter(pk=game.pk, revision=game.revision)
    unmoved.update(advice=game.advice, plan=game.plan, solution=game.solution)
    if advice.question and not advice.code and not solver.is_ready:
        game.advice["trouble"] = Trouble.WARMING_UP.name
    sentences = advice.sentences(game)
    news = sentences if sentences != asked.sentences(game) else []
    return replace(outcome, narration=[*outcome.narration, *news])


class _Coach:
    def __init__(self, game: Game, question: str) -> None:
        self.game, self.rules, self.question = game, game.rules, question
        self.position = game.current
        self.oracle = Oracle(self.rules, game.player_id)
        self.so_far = Advice()

    def answer(self) -> Advice:
        if not is_open(self.rules):
            return self._without_solver()
        verdict, line = self._finding()
        if verdict is Verdict.UNWINNABLE:
            return self._lost()
        if verdict is Verdict.UNKNOWN:
            if self.question == Help.Kind.HINT:
                return Advice(code=Says.GUESS.name, verdict=verdict, move=str(self._guess()))
            return Advice(code=Says.CANNOT_TELL.name, verdict=verdict)
        if self.question == Help.Kind.HINT:
            return Advice(code=Says.HINT.name, verdict=verdict, move=line[0])
        if self.question == Help.Kind.SOLUTION:
            self.game.solution = {"start": self.position.to_json(), "line": line}
            return Advice(code=Says.WIN_IN.name, parameters={"count": len(line)}, has_solution=True)
        return Advice(code=Says.WINNABLE.name, verdict=verdict)

    def _finding(self) -> Finding:
        """Keeps to one line while the player does: fresh searches could lead round in a circle."""
        if plan := self.game.plan:
            position = Position.from_json(plan["start"])
            for made, move in enumerate(plan["line"]):
                if position == self.position:
                    return Finding(Verdict.WINNABLE, plan["line"][made:])
                position = self.rules.play(position, move)
        finding = self.oracle.ask(self.position)
        if finding.line:
            self._follow(self.position, finding.line)
        return finding

    def _follow(self, start: Position, line: list[str]) -> None:
        self.game.plan = {"start": start.to_json(), "line": line}

    def _lost(self) -> Advice:
        self.so_far = Advice(code=Says.LOST.name, verdict=Verdict.UNWINNABLE)
        turn = TurningPoint(Timeline(self.game, self.game.played_steps))
        turn.narrow(self.oracle.ask)
        if turn.first_lost == 0:
            return replace(self.so_far, code=Says.NEVER_WINNABLE.name)
        if turn.last_winnable < 0:
            return self.so_far
        self._follow(turn.positions[turn.last_winnable], turn.line)
        return replace(self.so_far, back_to=turn.last_winnable)

    def _without_solver(self) -> Advice:
        if self.question == Help.Kind.HINT:
            if move := fair_hint(self.rules, self.position):
                return Advice(code=Says.HINT.name, move=str(move))
            if self.game.status == Game.Status.STUCK:
                return Advice(code=Says.NO_MOVES.name)
            return Advice(code=Says.NO_PROGRESS.name)
        seed = seeds.winnable_deals(self.rules.slug).get(self.game.deal)
        if self.question == Help.Kind.SOLUTION and seed:
            self.game.solution = {"start": self.game.start, "line": seed.line}
            return Advice(code=Says.WIN_FROM_START.name, has_solution=True)
        return Advice(code=Says.NO_WIN_KNOWN.name)

    def _guess(self) -> Move:
        return fair_hint(self.rules, self.position) or self.rules.legal_moves(self.position)[0]
