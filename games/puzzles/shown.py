"""The puzzles that a browser was last shown. A cookie, since looking writes no row."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Player
from games.players import cookies
from games.puzzles.exercises import Shipped
from games.puzzles.models import Attempt
from games.puzzles.ratings import key_of
from variants.seeds.puzzles import Puzzle, shipped
from variants.solver import Verdict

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


def first_unfinished(keys: list[str], player: Player | None, slug: str) -> Puzzle | None:
    attempts = {a.key: a for a in Attempt.objects.filter(player=player, key__in=keys)}
    puzzles = {key_of(p): p for p in shipped().values() if slug in ("", p.slug)}
    for key in keys:
        if key in puzzles and not (key in attempts and _is_finished(attempts[key], puzzles[key])):
            return puzzles[key]
    return None


def _is_finished(attempt: Attempt, puzzle: Puzzle) -> bool:
    """A wrong move does not finish it, as the player may try again."""
    if attempt.was_solved or attempt.shows_answer:
        return True
    return bool(attempt.move) and Shipped(puzzle).judge(attempt.move).verdict is Verdict.WINNABLE
