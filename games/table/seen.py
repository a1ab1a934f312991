"""The line of play that a page is showing, as `data-seen`. Signed, since the page posts it back."""

from typing import NamedTuple

from django.utils.crypto import constant_time_compare, salted_hmac

from games.models import Game
from games.play.inputs import Malformed, MalformedInput


class Seen(NamedTuple):
    steps: list[str]
    cursor: int
    selection: int | None
    kept: list[int]  # from autoplay

    @classmethod
    def of(cls, game: Game) -> "Seen":
        return cls(game.steps, game.cursor, game.selection, game.kept_from_autoplay)

    @classmethod
    def parse(cls, text: str, subject: object) -> "Seen":
        signature, _, signed = text.partition(" ")
        if not constant_time_compare(signature, _signature(signed, subject)):
            raise MalformedInput(Malformed.FIELD(name="seen"))
        head, *steps = signed.split(",")
        cursor, selection, *kept = head.split(" ")
        return cls(steps, int(cursor), int(selection) if selection else None, [*map(int, kept)])

    def text(self, subject: object, known: int = 0) -> str:
        """Leaves out the steps that the page knows, so that a reply does not grow with the game."""
        selection = "" if self.selection is None else self.selection
        head = " ".join(map(str, [self.cursor, selection, *self.kept]))
        signature = _signature(",".join([head, *self.steps]), subject)
        return ",".join([f"{signature} {head}", *self.steps[known:]])


def steps_in_common(first: list[str], second: list[str]) -> int:
    most = min(len(first), len(second))
    return next((n for n in range(most) if first[n] != second[n]), most)


def _signature(text: str, subject: object) -> str:
    return salted_hmac(f"seen {subject}", text, algorithm="sha256").hexdigest()[:16]
