from games.models.checkpoint import Checkpoint
from games.models.coaching import Analysis, Help
from games.models.daily_win import DailyWin
from games.models.game import (
    GIVEN_UP,
    OWN_POSITION,
    UNREADABLE,
    Game,
    GameQuerySet,
    count_moves,
    moves_in,
    percent_done,
    position_key,
)
from games.models.player import Player, RecentLogin
from games.models.rate_count import RateCount

__all__ = [
    "GIVEN_UP",
    "OWN_POSITION",
    "UNREADABLE",
    "Analysis",
    "Checkpoint",
    "DailyWin",
    "Game",
    "GameQuerySet",
    "Help",
    "Player",
    "RateCount",
    "RecentLogin",
    "count_moves",
    "moves_in",
    "percent_done",
    "position_key",
]
