"""A daily deal's unaided wins on its day: first attempts before retries, and then the quicker."""

from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q

from games.models import DailyWin, Game, Player
from games.stats.daily import Daily, is_daily, was_ever_daily

LISTED = 10


class Place(NamedTuple):
    number: int
    name: str  # empty, but for a member who has chosen to be named
    win: DailyWin
    is_own: bool


class DailyBoard:
    def __init__(self, daily: Daily, player: Player | None) -> None:
        self.daily, self._player = daily, player
        wins = DailyWin.objects.on_board().filter(slug=daily.variant.slug, day=daily.day)
        ranked = wins.order_by(*DailyWin.RANKING).select_related("player__user")
        self.size = wins.count()
        self.places = [self._place(n, win) for n, win in enumerate(ranked[:LISTED], 1)]
        is_listed = any(place.is_own for place in self.places)
        if player and not is_listed and (own := wins.filter(player=player).first()):
            self.places.append(self._place(wins.filter(_ahead_of(own)).count() + 1, own))

    def _place(self, number: int, win: DailyWin) -> Place:
        if not (winner := win.player):
            return Place(number, "", win, is_own=False)
        return Place(number, winner.public_name, win, is_own=winner == self._player)


def _ahead_of(win: DailyWin) -> Q:
    ahead, level = Q(), Q()
    for field in DailyWin.RANKING:
        ahead |= level & Q(**{f"{field}__lt": getattr(win, field)})
        level &= Q(**{field: getattr(win, field)})
    return ahead


def record_win(game: Game, **kwargs: Any) -> None:
    """Only a player's first win of the day is on the board, since a second could copy it."""
    if was_ever_daily(game.slug, game.deal, game.win.day):
        game.daily_won_on = game.win.day
        Game.objects.filter(pk=game.pk).update(daily_won_on=game.daily_won_on)
    if not is_daily(game.slug, game.deal, game.win.day):
        return
    result = {
        "won_at": game.won_at,
        "seconds": game.win.seconds,
        "moves": game.win.moves,
        "was_helped": game.win.was_helped,
        "is_retry": bool(game.restarted_lines) or game.has_earlier_attempt(),
    }
    # A login may have moved the game since it was read.
    owner = Player.objects.get(games=game)
    owner.daily_wins.get_or_create(slug=game.slug, day=game.win.day, defaults=result)


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    """Where both have won a day's deal, the earlier win stands."""
    both = DailyWin.objects.filter(player__in=[member, guest])
    same_deal = both.filter(slug=OuterRef("slug"), day=OuterRef("day"))
    both.filter(Exists(same_deal.filter(pk__lt=OuterRef("pk")))).delete()
    guest.daily_wins.update(player=member)
    helped = member.games.filter(won_at=OuterRef("won_at"), win__was_helped=True)
    member.daily_wins.filter(Exists(helped), was_helped=False).update(was_helped=True)
