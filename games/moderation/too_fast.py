"""Wins that are too fast for a person are put in the moderators' queue. They stay on the boards.

Only the player's own moves count: autoplay adds none, and Finish is one. The browser reports the
time, so the game's age on the server is taken instead where that is less.
"""

from typing import Any

from games.models import Game, Player
from games.moderation.models import Report
from games.moderation.targets import copies_of

MOST_MOVES_A_SECOND = 4
FEWEST_MOVES = 10  # as a few can be made in one quick run of clicks


def flag_if_too_fast(game: Game, **kwargs: Any) -> None:
    if game.is_branch or game.cursor < FEWEST_MOVES or not game.won_at:
        return  # a branch's first moves were copied, not made
    clock, age = game.elapsed.total_seconds(), (game.won_at - game.created_at).total_seconds()
    if game.cursor - 1 > MOST_MOVES_A_SECOND * min(clock, age):  # the first starts the clock
        Report.objects.create(
            reason=Report.Reason.TOO_FAST,
            target=copies_of(game.win)[0],
            player=Player.objects.get(games=game),  # a login may have moved it since it was read
            note=f"{game.cursor} moves by hand in {clock:.1f} s, in a game {age:.1f} s old",
        )
