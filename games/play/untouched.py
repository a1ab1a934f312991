"""The deal that a browser was last shown in each game. A cookie, since looking writes no row."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from games.models import SECRET, Game
from games.players import cookies
from games.players.owners import own_games


class ShownDeal(NamedTuple):
    slug: str
    number: int
    at: float
    # A new deal that the player asked for comes before older games. One only looked at does not.
    was_asked_for: bool = False
    left_url: str = ""  # of the game that New deal has just left
    left_number: int = 0

    @classmethod
    def now(cls, slug: str, number: int) -> "ShownDeal":
        return cls(slug, number, timezone.now().timestamp())

    @classmethod
    def recall(cls, request: HttpRequest, slug: str) -> "ShownDeal | None":
        """Unless the player has since moved in it, or left it."""
        if not (text := request.get_signed_cookie(_cookie(slug), default=None)):
            return None
        shown = cls(slug, *json.loads(text))
        touched = Q(is_started=True) | Q(is_set_aside=True)
        attempts = own_games(request).filter(touched, slug=slug, deal=shown.number)
        return None if attempts.filter(played_at__gte=shown.when).exists() else shown

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.at, UTC)

    @property
    def url(self) -> str:
        return reverse("deal", args=[self.slug, self.number])

    def remember(self, response: HttpResponse) -> HttpResponse:
        response.set_signed_cookie(
            _cookie(self.slug),
            json.dumps(self[1:]),
            path=reverse("variant", args=[self.slug]),  # so that no other request carries it
            **cookies.lasting(),
        )
        return response


def what_waits(request: HttpRequest, slug: str, shown: ShownDeal | None) -> Game | ShownDeal | None:
    """Where Play leads in a game, if not to a new deal."""
    game = own_games(request).filter(~SECRET, slug=slug).to_continue().first_readable()
    if not (game and shown):
        return game or shown
    if not game.has_moves:
        return shown if shown.when > game.played_at else game
    return shown if shown.was_asked_for and shown.when > game.played_at else game


def _cookie(slug: str) -> str:
    return f"deal-{slug}"
