"""Like the statistics, they follow from the stored games and puzzles, and are not stored."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import OWN_POSITION, GameQuerySet
from games.progress.puzzle_record import PuzzleRecord
from games.stats.calendars import DailyRecord

MOST_WINS, MOST_GAMES = 1000, 10  # at which counting stops


class Achievement(NamedTuple):
    name: str
    reached: int
    needed: int

    @property
    def is_earned(self) -> bool:
        return self.reached >= self.needed


def achievements_of(
    games: GameQuerySet, dailies: DailyRecord, puzzles: PuzzleRecord
) -> list[Achievement]:
    won = games.filter(won_at__isnull=False).exclude(deal=OWN_POSITION).order_by()
    wins = won.values("slug", "deal").distinct()[:MOST_WINS].count()
    streak, goals = dailies.best_streak, len(dailies.days_with_goal_met)
    return [
        Achievement(_("Win a deal"), wins, 1),
        Achievement(_("Win 100 deals"), wins, 100),
        Achievement(_("Win 1,000 deals"), wins, MOST_WINS),
        Achievement(_("Win in 10 different games"), _games_among(won), MOST_GAMES),
        Achievement(_("Keep a daily streak for 7 days"), streak, 7),
        Achievement(_("Keep a daily streak for 30 days"), streak, 30),
        Achievement(_("Meet 10 daily goals other than a plain win"), goals, 10),
        Achievement(_("Solve a puzzle at the first try"), puzzles.solved, 1),
        Achievement(_("Solve 100 puzzles at the first try"), puzzles.solved, 100),
        Achievement(_("Solve 10 puzzles in a row"), puzzles.longest_run, 10),
        Achievement(_("Reach a puzzle rating of 1500"), puzzles.best_rating, 1500),
    ]


def _games_among(won: GameQuerySet) -> int:
    """It steps through the index from one game to the next, where DISTINCT would read it all."""
    slugs, found = won.order_by("slug").values_list("slug", flat=True), [""]
    while len(found) <= MOST_GAMES and (slug := slugs.filter(slug__gt=found[-1]).first()):
        found.append(slug)
    return len(found) - 1
