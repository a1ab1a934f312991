"""The buttons under the table.

They have few states, so each is drawn once in a language. Together with writing the reply's
attributes in Python, that saves 9% of a click.
"""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.models import Game
from variants.assists.finishing import finishing_moves
from variants.language.translation import cache_by_language

_PLACE_OF_SCORE = "\0"


class Controls(NamedTuple):
    is_in_open_tournament: bool
    is_secret: bool
    has_been_won: bool
    can_finish: bool
    can_undo: bool
    can_redo: bool

    @classmethod
    def of(cls, game: Game) -> "Controls":
        return cls(
            is_in_open_tournament=game.is_in_open_tournament,
            is_secret=game.is_secret,
            has_been_won=bool(game.won_at),
            can_finish=bool(finishing_moves(game.variant, game.current)),
            can_undo=game.can_undo,
            can_redo=game.cursor < len(game.steps),
        )


def controls_around(content: SafeString, controls: Controls) -> SafeString:
    """A block tag, whose content is the score."""
    return SafeString(_drawn(controls).replace(_PLACE_OF_SCORE, content))


@cache_by_language()
def _drawn(controls: Controls) -> str:
    context = {**controls._asdict(), "score": _PLACE_OF_SCORE}
    return render_to_string("table/controls.html", context)
