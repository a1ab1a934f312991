"""From any row that a moderator has found, to whose it is and what else shows the same result."""

from django.db.models import Model

from games.accounts.models import User
from games.challenges.models import Challenge, Entry
from games.made.models import MadeRules
from games.models import DailyWin, Game, Player, Win

Result = DailyWin | Entry | Win


def player_of(row: Model) -> Player | None:
    match row:
        case Player():
            return row
        case User():
            return getattr(row, "player", None)
        case Win():
            return row.game.player
        case Challenge():
            return row.maker
        case MadeRules():  # the first of its makers
            return Player.objects.filter(makings__game=row).order_by("makings__pk").first()
        case DailyWin() | Entry():
            return row.player
    return None


def copies_of(result: Result) -> list[Result]:
    """A game's result in each place that shows it. Those that outlast the game come first.

    An entry stands or falls as a whole, with the results of all its games.
    """
    if isinstance(result, DailyWin):
        theirs = Game.objects.filter(player=result.player_id, slug=result.slug)
        games = [*theirs.filter(won_at=result.won_at)[:1]]
    else:
        games = [*result.games.all()] if isinstance(result, Entry) else [result.game]
    copies: list[Result] = []
    for game in games:
        wins = DailyWin.objects.filter(player=game.player_id, slug=game.slug)
        copies += wins.filter(won_at=game.won_at) if game.won_at else []
    copies += Entry.objects.filter(games__in=games).distinct().order_by("pk")
    copies += Win.objects.filter(game__in=games)
    return copies or [result]
