"""What a win has earned."""

from datetime import date, tzinfo
from functools import cached_property

from games.models import Game, Win
from games.play.goals import has_gone_back
from games.players.long_records import Busy
from games.stats.calendars import DailyRecord
from games.stats.daily import Daily, daily_shown
from games.stats.scores import best_score
from games.stats.standing import Standing, standing_of
from games.stats.statistics import COUNTING, Figures, Statistics


class WinSummary:
    def __init__(self, game: Game, today: date, zone: tzinfo) -> None:
        self.game, self.today, self.zone = game, today, zone
        self.win: Win | None = getattr(game, "win", None)  # none if it was pasted as won
        self._games = Game.objects.filter(player_id=game.player_id)

    @cached_property
    def figures(self) -> Figures:
        """Empty if a long record has to wait. The win is then shown with no streak or best."""
        games = self._games.filter(slug=self.game.slug)
        try:
            with COUNTING.reading(games):
                return Statistics(games, self.zone).overall
        except Busy:
            return Figures()

    @cached_property
    def is_latest_result(self) -> bool:
        """Not so for a deal won before, a win made again after undo, or an old win looked at."""
        game, results = self.game, self.figures.results
        facts = game.start_key, game.move_count, self.win and self.win.seconds
        return any((row.start_key, row.moves, row.seconds) == facts for row in results[-1:])

    @cached_property
    def records(self) -> dict[str, bool]:
        """The player's bests that it has beaten. Like those, it needs a win without help."""
        game, win = self.game, self.win
        earlier = self.figures.unaided[:-1]
        if not win or win.was_helped or not (self.is_latest_result and earlier):
            return {}
        best = best_score(self._games.filter(slug=game.slug).exclude(pk=game.pk))
        return {
            "time": all(win.seconds < (row.seconds or 0) for row in earlier),
            "moves": all(game.move_count < (row.moves or 0) for row in earlier),
            "score": None not in (best, game.score) and (game.score or 0) > (best or 0),
        }

    @property
    def had_no_undo(self) -> bool:
        return not has_gone_back(self.game)

    @cached_property
    def daily(self) -> Daily | None:
        return daily_shown(self.game.slug, self.game.deal, self.today, is_from_calendar=True)

    @cached_property
    def daily_streak(self) -> int:
        """For a win of today's deal."""
        if not (self.daily and self.daily.day == self.today):
            return 0
        return DailyRecord(self._games, self.today, self.zone).streak

    @cached_property
    def standing(self) -> Standing | None:
        return standing_of(self.win) if self.win else None
