"""Answering the question that a game is waiting on."""

from dataclasses import asdict, dataclass, replace

from games.coach.oracle import Finding, Oracle, StillThinking, Unavailable
from games.coach.solver_process import solver
from games.coach.turning_point import TurningPoint
from games.models import Game, Help
from games.play import narration
from games.play.batches import Outcome
from games.play.checkpoints import Timeline
from variants import seeds
from variants.fair_hints import fair_hint
from variants.moves import Move, parse_move
from variants.position import Position
from variants.solver import Verdict, is_open

CANNOT_TELL = "The solver cannot tell whether this can be won."


@dataclass(frozen=True)
class Advice:
    """Stored with the game until its position changes."""

    question: str = ""  # a Help.Kind, for as long as more of the answer is to come
    text: str = ""
    verdict: str = ""
    move: str = ""
    back_to: int | None = None  # the last step from which the game could be won
    has_solution: bool = False

    @classmethod
    def of(cls, game: Game) -> "Advice":
        known = game.advice.keys() & cls.__annotations__.keys()
        return cls(**{name: game.advice[name] for name in known})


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
    except Unavailable as reason:
        advice = replace(coach.so_far, text=f"{coach.so_far.text} {reason}".strip())
    if advice.verdict or advice.move or advice.has_solution:
        Help.record(game, asked.question)
    game.advice = asdict(advice)
    # If the player has moved on meanwhile, this is about a position that has gone.
    unmoved = Game.objects.filter(pk=game.pk, revision=game.revision)
    unmoved.update(advice=game.advice, plan=game.plan, solution=game.solution)
    if advice.question and not advice.text and not solver.is_ready:
        game.advice["text"] = "The solver is warming up."
    news = [advice.text] if advice.text != asked.text else []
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
            guess = self._guess() if self.question == Help.Kind.HINT else None
            text = f"{CANNOT_TELL} A guess: {self._words(guess)}" if guess else CANNOT_TELL
            return Advice(text=text, verdict=verdict, move=str(guess or ""))
        if self.question == Help.Kind.HINT:
            return Advice(text=self._words(parse_move(line[0])), verdict=verdict, move=line[0])
        if self.question == Help.Kind.SOLUTION:
            self.game.solution = {"start": self.position.to_json(), "line": line}
            return Advice(text=f"Here is a win in {len(line)} moves.", has_solution=True)
        return Advice(text="This can still be won.", verdict=verdict)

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
        self.so_far = Advice(text="This can no longer be won.", verdict=Verdict.UNWINNABLE)
        turn = TurningPoint(Timeline(self.game, self.game.played_steps))
        turn.narrow(self.oracle.ask)
        if turn.first_lost == 0:
            return replace(self.so_far, text="This could not be won even from the start.")
        if turn.last_winnable < 0:
            return self.so_far
        self._follow(turn.positions[turn.last_winnable], turn.line)
        return replace(self.so_far, back_to=turn.last_winnable)

    def _without_solver(self) -> Advice:
        if self.question == Help.Kind.HINT:
            if move := fair_hint(self.rules, self.position):
                return Advice(text=self._words(move), move=str(move))
            if self.game.status == Game.Status.STUCK:
                return Advice(text="No moves are left.")
            return Advice(text="There are still moves, but none that clearly makes progress.")
        seed = seeds.winnable_deals(self.rules.slug).get(self.game.deal)
        if self.question == Help.Kind.SOLUTION and seed:
            self.game.solution = {"start": self.game.start, "line": seed.line}
            return Advice(text="Here is a win from the start.", has_solution=True)
        return Advice(text="No win is known for this deal.")

    def _guess(self) -> Move | None:
        return fair_hint(self.rules, self.position) or self.rules.legal_moves(self.position)[0]

    def _words(self, move: Move) -> str:
        return f"{narration.describe(self.rules, self.position, move)}."
