"""The puzzles that a browser was last shown. A cookie, since looking writes no row."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Player
from games.players import cookies
from games.puzzles.choosing import Wanted
from games.puzzles.models import Attempt
from games.puzzles.ratings import key_of
from variants.seeds.puzzles import Puzzle

COOKIE = "puzzles"
MOST_REMEMBERED = 10


def recall(request: HttpRequest, player: Player | None) -> list[str]:
    """Their keys, the latest first. A browser that has been shown none takes up the last tried."""
    if (text := request.get_signed_cookie(COOKIE, default=None)) is not None:
        return [key for key in text.split(",") if key]
    tried = Attempt.objects.filter(player=player, is_mistake=False).order_by("-played_at")
    return [*tried.values_list("key", flat=True)[:1]]


def remember(response: HttpResponse, keys: list[str]) -> HttpResponse:
    text = ",".join([*dict.fromkeys(keys)][:MOST_REMEMBERED])
    response.set_signed_cookie(COOKIE, text, path=reverse("puzzles"), **cookies.lasting())
    return response


def first_unfinished(keys: list[str], player: Player | None, wanted: Wanted) -> Puzzle | None:
    """A wrong move does not finish it, as the player may try again."""
    attempts = Attempt.objects.filter(player=player, key__in=keys)
    finished = attempts.filter(Q(is_solved=True) | Q(shows_answer=True))
    done = set(finished.values_list("key", flat=True))
    puzzles = {key_of(puzzle): puzzle for puzzle in wanted.puzzles()}
    return next((puzzles[key] for key in keys if key in puzzles and key not in done), None)
