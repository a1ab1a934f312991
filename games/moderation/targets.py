"""From any row that a moderator has found, to whose it is and what else shows the same result."""

from collections.abc import Iterable, Iterator

from django.db.models import Model

from games.accounts.models import User
from games.challenges.models import Attempt, Challenge, Entry
from games.made.models import MadeRules
from games.models import DailyWin, Game, Player, Win
from games.stats.daily import deal_on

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
    games = _games_of(result)
    copies: set[Result] = {result, *_copies_of_deleted_games(result)}
    copies.update(Entry.objects.filter(games__in=games), Win.objects.filter(game__in=games))
    for game in games:
        theirs = DailyWin.objects.filter(player=game.player_id, slug=game.slug)
        copies.update(theirs.filter(won_at=game.won_at) if game.won_at else [])
    return sorted(copies, key=lambda copy: ([DailyWin, Entry, Win].index(type(copy)), copy.pk))


def _games_of(result: Result) -> list[Game]:
    if isinstance(result, DailyWin):
        theirs = Game.objects.filter(player=result.player_id, slug=result.slug)
        return [*theirs.filter(won_at=result.won_at)[:1]]
    return [*result.games.all()] if isinstance(result, Entry) else [result.game]


def _copies_of_deleted_games(result: Result) -> Iterator[DailyWin | Entry]:
    """With their game gone, they are known by their player, deal, time and moves."""
    if isinstance(result, Win) or not (player := result.player):
        return
    won = Attempt.objects.filter(entry__player=player, game=None, final_state=Attempt.State.WON)
    wins: Iterable[tuple[str, int, int | None, int]]
    if isinstance(result, Entry):
        wins = won.filter(entry=result).values_list(
            "round__slug", "round__deal", "seconds", "moves"
        )
    else:
        wins = [(result.slug, deal_on(result.slug, result.day) or 0, result.seconds, result.moves)]
    for slug, deal, seconds, moves in wins:
        score = {"seconds": seconds, "moves": moves}
        dailies = player.daily_wins.filter(slug=slug, **score)
        yield from (daily for daily in dailies if deal_on(slug, daily.day) == deal)
        yield from (each.entry for each in won.filter(round__slug=slug, round__deal=deal, **score))
