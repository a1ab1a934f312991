from games.models.checkpoint import Checkpoint
from games.models.coaching import Analysis, Help
from games.models.game import (
    GIVEN_UP,
    OWN_POSITION,
    UNREADABLE,
    Game,
    GameQuerySet,
    count_moves,
    moves_in,
    position_key,
)
from games.models.player import Player
from games.models.tally import Tally

__all__ = [
    "GIVEN_UP",
    "OWN_POSITION",
    "UNREADABLE",
    "Analysis",
    "Checkpoint",
    "Game",
    "GameQuerySet",
    "Help",
    "Player",
    "Tally",
    "count_moves",
    "moves_in",
    "position_key",
]
