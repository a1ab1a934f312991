"""Everything that the site holds about a player. docs/export.md has the format."""

import gzip
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, TypeVar

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Model, QuerySet
from django.forms import model_to_dict
from django.utils import timezone

from games.accounts.models import User
from games.challenges.export import exported_challenges, exported_entries
from games.made.making import exported
from games.models import CoachLines, DailyWin, Game, Help, Player
from games.models.preferences import Preferences
from games.players.long_records import OneAtATime
from games.puzzles.models import Attempt
from games.puzzles.ratings import rating_of_player
from games.refusals import Problem, Remedy
from variants.boards import write_board
from variants.position import Position

VERSION = 1
AT_A_TIME = 25  # rows

EXPORTING = OneAtATime(100, Problem.DOWNLOAD_WAITS, Remedy.PAGE_RETRIES)

_SLUG = {"variant": F("slug")}
_OF_A_GAME = "win", "replay_link", "coach_lines", "reviews", "tournament_deal"
_PLAYER = "created_at", "visited_at", "played_on", "is_name_hidden"
_ATTEMPT = (
    *("deal", "is_mistake", "was_solved", "rating_change"),
    *("rating_after", "tried_at", "themes", "is_solved", "move", "shows_answer", "played_at"),
)
_REVIEW = "line", "accuracy", "mistakes", "reviewed_at"
_DAILY_WIN = "day", "won_at", "seconds", "moves", "was_helped", "is_retry", "is_struck"
_REPORT = "reason", "name", "at", "closed_at"
_ACTION = "kind", "is_undo", "at"

M = TypeVar("M", bound=Model)


def gzipped_export(user: User | None, player: Player | None) -> bytes:
    """Compressed as it is written, so that the whole text is never in memory."""
    packed = BytesIO()
    with gzip.open(packed, "wt", compresslevel=5, encoding="utf-8", newline="") as file:
        for piece in _pieces(user, player):
            file.write(piece)
            # Hands over the interpreter. Otherwise a click waits 5 ms for it after every query.
            time.sleep(0)
    return packed.getvalue()


def _pieces(user: User | None, player: Player | None) -> Iterator[str]:
    head = {
        "format": "patience-export",
        "version": VERSION,
        "exported_at": timezone.now(),
        "account": user and _account(user),
        "player": player and model_to_dict(player, _PLAYER),
        "settings": (player.preferences if player else Preferences())._asdict(),
        "puzzle_rating": rating_of_player(player).points,
    }
    daily_wins = player.daily_wins if player else DailyWin.objects.none()
    games = Game.objects.filter(player=player).order_by("created_at")
    games.reveal_overdue()
    received = player.reports_received.order_by("pk") if player else ()
    lists: dict[str, Iterable[Mapping[str, Any]]] = {
        "help": map(_help, _rows(Help.objects.filter(player=player).order_by("first_at"))),
        "games": map(_game, _rows(games, *_OF_A_GAME)),
        "challenges": exported_challenges(player),
        "entries": exported_entries(player),
        "made_games": exported(player),
        "puzzles": map(_attempt, Attempt.objects.filter(player=player).order_by("pk")),
        "daily_wins": daily_wins.order_by("pk").values(*_DAILY_WIN, **_SLUG),
        "reports_sent": _values(player and player.reports_sent, *_REPORT, "note"),
        "reports_received": map(_received, received),
        "moderation": _values(player and player.moderation, *_ACTION, "old_name"),
        # A moderator's own work, without whom it was about.
        "measures_taken": _values(user and user.measures_taken, *_ACTION),
        "reports_closed": _values(user and user.reports_closed, "reason", "closed_at"),
    }
    yield _json(head).removesuffix("}")
    for name, items in lists.items():
        yield f', "{name}": '
        yield from _array(items)
    yield "}\n"


def _rows(rows: QuerySet[M], *related: str) -> Iterator[M]:
    """A few at a time, by key. A server-side cursor would not survive a transaction pooler."""
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), AT_A_TIME):
        wanted = keys[start : start + AT_A_TIME]
        # Without the owner's filter, by whose index SQLite would scan all their rows each time.
        found = rows.model._default_manager.prefetch_related(*related).order_by().in_bulk(wanted)
        for row in (found[key] for key in wanted if key in found):
            yield row
            row._state.fields_cache.clear()  # or it and its related rows keep each other in memory
            vars(row).pop("_prefetched_objects_cache", None)


def _values(rows: Any, *fields: str) -> Iterable[Mapping[str, Any]]:
    return rows.order_by("pk").values(*fields) if rows else ()


def _received(report: Any) -> dict[str, Any]:
    """Another player's note could give its writer away. The site's own is included."""
    return model_to_dict(report, _REPORT) | {"note": "" if report.reporter_id else report.note}


def _array(items: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    yield "["
    for n, item in enumerate(items):
        yield ("," if n else "") + "\n" + _json(item)
    yield "\n]"


def _json(value: Any) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _attempt(attempt: Attempt) -> dict[str, Any]:
    seconds = attempt.elapsed.total_seconds() if attempt.elapsed else None
    return model_to_dict(attempt, _ATTEMPT) | {"variant": attempt.slug, "seconds": seconds}


def _account(user: User) -> dict[str, Any]:
    return {
        "username": user.username,
        "former_username": user.former_key,
        "email": user.email,
        "full_name": user.get_full_name(),
        "joined_at": user.date_joined,
        "last_login_at": user.last_login,
    }


def _help(given: Help) -> dict[str, Any]:
    return {
        "variant": given.slug,
        "deal": given.deal,
        "kind": given.kind,
        "first_at": given.first_at,
    }


def _game(game: Game) -> dict[str, Any]:
    win, lines = getattr(game, "win", None), CoachLines.of(game)
    token = game.replay_link.token if hasattr(game, "replay_link") else None
    reviews = [model_to_dict(each, _REVIEW) for each in game.reviews.all()]
    first_win = win and {
        "at": game.won_at,
        "on": win.day,
        "moves": win.moves,
        "seconds": win.seconds,
        "helped": win.was_helped,
        "struck": win.is_struck,
    }
    if not (game.is_readable and lines.is_readable):
        stored = model_to_dict(game, exclude=["player", "slug", "deal"])
        if game.is_secret:
            stored |= dict.fromkeys(["start", "position", "start_key"])
        stored |= {"first_win": first_win, "share_token": token, "solution": lines.solution}
        stored |= {"reviews": reviews, "closes_at": game.closes_at}
        return {"id": game.pk, "variant": game.slug, "deal": game.deal, "unreadable": stored}
    return {
        "id": game.pk,
        "variant": game.slug,
        "deal": game.deal or None,
        "closes_at": game.closes_at,
        # Of a secret deal they would show the cards that are face down.
        "start": None if game.is_secret else game.opening.describe(),
        "start_board": None if game.is_secret else write_board(game.variant, game.opening),
        "steps": game.steps,
        "cursor": game.cursor,
        "steps_before_restart": game.restarted_lines[-1] if game.restarted_lines else [],
        "restarted_lines": game.restarted_lines,
        "winning_steps": game.winning_steps,
        "position": None if game.is_secret else game.current.describe(),
        "status": game.status,
        "score": game.score,
        "is_started": game.is_started,
        "is_branch": game.is_branch,
        "is_left": game.is_set_aside,
        "given_up_at": game.given_up_at,
        "undos": game.undos,
        "seconds": game.elapsed.total_seconds(),
        "created_at": game.created_at,
        "played_at": game.played_at,
        "first_win": first_win,
        "daily_won_on": game.daily_won_on,
        "goal_met_on": game.goal_met_on,
        "share_token": token,
        "advice": game.advice or None,
        "solution": _line(lines.solution),
        "reviews": reviews,
    }


def _line(stored: Mapping[str, Any]) -> dict[str, Any] | None:
    if not stored:
        return None
    return {"start": Position.from_json(stored["start"]).describe(), "moves": stored["line"]}
