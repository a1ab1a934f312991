"""A daily deal's unaided wins on its day, quickest first by the server's clock."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q

from games.models import Game, Player, position_key
from games.stats.daily import Daily

LISTED = 10


class Place(NamedTuple):
    number: int
    name: str  # empty, but for a member who has chosen to be named
    took: timedelta
    moves: int
    is_own: bool


class DailyBoard:
    """Only a player's first win of the day counts, since a second could copy it."""

    def __init__(self, daily: Daily, player: Player | None) -> None:
        self.daily, self._player = daily, player
        origin = position_key(daily.rules, daily.rules.deal(daily.deal))
        wins = Game.objects.filter(origin=origin, won_on=daily.day)
        earlier = wins.filter(player=OuterRef("player"), won_at__lt=OuterRef("won_at"))
        ranked = (
            wins.filter(~Exists(earlier), was_helped=False)
            .alias(took=F("won_at") - F("created_at"))
            .order_by("took", "won_at")
            .select_related("player__user")
        )
        self.size = ranked.count()
        self.places = [self._place(n, game) for n, game in enumerate(ranked[:LISTED], 1)]
        is_listed = any(place.is_own for place in self.places)
        if not is_listed and (own := ranked.filter(player=player).first()):
            place = self._place(0, own)
            ahead = Q(took__lt=place.took) | Q(took=place.took, won_at__lt=own.won_at)
            self.places.append(place._replace(number=ranked.filter(ahead).count() + 1))

    def _place(self, number: int, game: Game) -> Place:
        assert game.won_at
        winner, took = game.player, game.won_at - game.created_at
        name = winner.user.username if winner.user and winner.preferences.public_name else ""
        return Place(number, name, took, game.won_in or 0, winner == self._player)
