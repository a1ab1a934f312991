"""What the coach has said about a position. It is stored as codes, and worded when shown."""

from dataclasses import dataclass, field
from typing import Any

from games.coach.solver_client import Trouble
from games.models import Game
from games.play import narration
from variants.assists.purposes import Purpose, code_of
from variants.language.messages import Message, Phrase
from variants.moves import Move, parse_move
from variants.position import Position
from variants.rules.variant import Variant
from variants.words.pile_names import the_reserve


class AdviceText(Phrase):
    """Saved games hold these names."""

    HINT = "{move}."
    NOT_THE_OBVIOUS = "{move}. The visible cards alone would not have led to this choice."
    FOR_SCORE = "This can no longer be won. For the best score in sight: {move}."
    GUESS = "The solver cannot tell whether this can be won. A guess: {move}."
    CANNOT_TELL = "The solver cannot tell whether this can be won."
    WINNABLE = "This can still be won."
    LOST = "This can no longer be won."
    NEVER_WINNABLE = "This could not be won even from the start."
    WIN = "Here is a win."
    WIN_IN = "Here is a win in {count} move.", "Here is a win in {count} moves."
    NO_PROGRESS = "Without looking under the cards, no move can be seen to make progress."
    LOOKED_UNDER = "The solver has looked under the cards."
    LOOKED_AHEAD = "The solver has looked at the shuffles to come."


@dataclass(frozen=True)
class Advice:
    """Stored with the game until its position changes."""

    question: str = ""  # a Help.Kind, for as long as more of the answer is to come
    code: str = ""  # a name in AdviceText
    parameters: dict[str, Any] = field(default_factory=dict)  # other than the move
    trouble: str = ""  # a name in Trouble
    verdict: str = ""
    move: str = ""
    purpose: list[str] | None = None  # of the move, as a Purpose is stored
    then_home: list[str] = field(default_factory=list)  # the line's next moves to the foundations
    has_peeked: bool = False  # if there was anything to peek at
    back_to: int | None = None  # the last step from which the game could be won
    has_solution: bool = False

    @classmethod
    def of(cls, game: Game) -> "Advice":
        return cls(**game.advice)

    @property
    def reason_code(self) -> str:
        return code_of(self._purpose)

    @property
    def _purpose(self) -> Purpose | None:
        return Purpose.from_stored(self.purpose) if self.purpose else None

    def sentences(self, game: Game) -> list[Message]:
        sentences = []
        if self.code:
            parameters = dict(self.parameters)
            if self.move:
                move, purpose = parse_move(self.move), self._purpose
                parameters["move"] = name_with_purpose(game.variant, game.current, move, purpose)
            sentences.append(AdviceText[self.code](**parameters))
        if self.trouble:
            sentences.append(Trouble[self.trouble]())
        return sentences

    def small_print(self, game: Game) -> Message | None:
        if not (self.has_peeked and game.variant.hides_cards(game.current)):
            return None
        will_shuffle = game.variant.will_shuffle(game.current)
        return AdviceText.LOOKED_AHEAD() if will_shuffle else AdviceText.LOOKED_UNDER()


def name_with_purpose(
    variant: Variant, position: Position, move: Move, purpose: Purpose | None
) -> Message:
    name = narration.name_of(variant, position, move)
    names = {"word": variant.description.word, "reserve": the_reserve(variant)}
    return purpose.aim(move=name, card=purpose.card, **names) if purpose else name
