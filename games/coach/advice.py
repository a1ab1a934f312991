"""What the coach has said about a position. It is stored as codes, and worded when shown."""

from dataclasses import dataclass, field
from typing import Any

from games.coach.oracle import Trouble
from games.models import Game
from games.play import narration
from variants.messages import Message, Phrase
from variants.moves import parse_move
from variants.solver import Verdict


class Says(Phrase):
    """Saved games hold these names."""

    HINT = "{move}."
    GUESS = "The solver cannot tell whether this can be won. A guess: {move}."
    CANNOT_TELL = "The solver cannot tell whether this can be won."
    WINNABLE = "This can still be won."
    LOST = "This can no longer be won."
    NEVER_WINNABLE = "This could not be won even from the start."
    WIN = "Here is a win."
    WIN_IN = "Here is a win in {count} move.", "Here is a win in {count} moves."
    WIN_FROM_START = "Here is a win from the start."
    NO_WIN_KNOWN = "No win is known for this deal."
    NO_MOVES = "No moves are left."
    NO_PROGRESS = "There are still moves, but none that clearly makes progress."


@dataclass(frozen=True)
class Advice:
    """Stored with the game until its position changes."""

    question: str = ""  # a Help.Kind, for as long as more of the answer is to come
    code: str = ""  # a name in Says
    parameters: dict[str, Any] = field(default_factory=dict)  # other than the move
    trouble: str = ""  # a name in Trouble
    verdict: str = ""
    move: str = ""
    back_to: int | None = None  # the last step from which the game could be won
    has_solution: bool = False

    @classmethod
    def of(cls, game: Game) -> "Advice":
        stored = game.advice
        known = {name: stored[name] for name in stored.keys() & cls.__annotations__.keys()}
        if stored.get("text"):
            known["code"] = _code_for_text(stored)
        return cls(**known)

    def sentences(self, game: Game) -> list[Message]:
        """A code that only a newer server knows is passed over."""
        sentences = []
        if self.code in Says.__members__:
            parameters = dict(self.parameters)
            if self.move:
                move = parse_move(self.move)
                parameters["move"] = narration.name_of(game.rules, game.current, move)
            sentences.append(Says[self.code](**parameters))
        if self.trouble in Trouble.__members__:
            sentences.append(Trouble[self.trouble]())
        return sentences


def _code_for_text(stored: dict[str, Any]) -> str:
    """Version 0.1.0 stored a sentence and no code. The fields beside it say what it meant."""
    verdict = stored.get("verdict", "")
    if stored.get("move"):
        return (Says.GUESS if verdict == Verdict.UNKNOWN else Says.HINT).name
    if stored.get("has_solution"):
        return Says.WIN.name
    by_verdict = {
        Verdict.WINNABLE: Says.WINNABLE,
        Verdict.UNWINNABLE: Says.LOST,
        Verdict.UNKNOWN: Says.CANNOT_TELL,
    }
    return by_verdict[verdict].name if verdict in by_verdict else ""
