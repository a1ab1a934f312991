"""How many moves the solver takes over a deal, to set beside the player's."""

from typing import NamedTuple

from games.coach.solver_client import SolverClient, StillThinking, Unavailable
from games.models import Game, count_moves


class Par(NamedTuple):
    moves: int = 0  # or 0 if it has found no win
    is_coming: bool = False


def par_of(game: Game, *, may_search: bool) -> Par:
    """The winning click never searches. The page asks afterwards, as it does for advice."""
    try:
        win = SolverClient(game, may_search=may_search).decide(game.opening)
        return Par(count_moves(win.line))
    except StillThinking:
        return Par(is_coming=True)
    except Unavailable:
        return Par()
