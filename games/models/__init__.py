from games.models.checkpoint import Checkpoint
from games.models.coaching import Analysis, CoachLines, Help
from games.models.daily_win import DailyWin
from games.models.game import GIVEN_UP, Game, GameQuerySet
from games.models.player import Player, RecentLogin
from games.models.rate_count import RateCount
from games.models.replay_link import ReplayLink
from games.models.review_result import ReviewResult
from games.models.secrecy import SECRET, TournamentDeal
from games.models.steps import (
    OWN_POSITION,
    UNREADABLE,
    count_moves,
    moves_in,
    percent_done,
    position_key,
)
from games.models.win import Win

__all__ = [
    "GIVEN_UP",
    "OWN_POSITION",
    "SECRET",
    "UNREADABLE",
    "Analysis",
    "Checkpoint",
    "CoachLines",
    "DailyWin",
    "Game",
    "GameQuerySet",
    "Help",
    "Player",
    "RateCount",
    "RecentLogin",
    "ReplayLink",
    "ReviewResult",
    "TournamentDeal",
    "Win",
    "count_moves",
    "moves_in",
    "percent_done",
    "position_key",
]
