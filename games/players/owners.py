"""Whose request this is. Members and guests both come down to a Player."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib.auth import get_user_model
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models.expressions import Col
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from games.models import Game, GameQuerySet, Player, TournamentDeal
from games.models.preferences import Preferences
from games.players import cookies
from games.queries import Select
from games.refusals import Problem, Refusal, Remedy

# A cookie of its own, because Django replaces the session at login.
GUEST_COOKIE = "guest"
_HAD_NO_COOKIE = "patience.had_no_cookie"
_STORED_AS_GUEST = "patience.stored_as_guest"
_WELL_FORMED = re.compile(r"[0-9a-f]{48}")

_OWNED_GAME = {
    owner: Select(
        Game,
        "JOIN games_player p ON p.id = player_id"
        " LEFT JOIN games_tournamentdeal t ON t.game_id = games_game.id"
        f" WHERE games_game.id = %s AND p.{owner} = %s",
        settings=Col("p", Player._meta.get_field("settings")),
        closing=Col("t", TournamentDeal._meta.get_field("closes_at")),
    )
    for owner in ("user_id", "guest_token")
}

View = Callable[[HttpRequest], HttpResponse]


def guest_cookie_middleware(get_response: View) -> View:
    """Gives every visitor a token, and renews it with each page that they open."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_new = not _WELL_FORMED.fullmatch(request.COOKIES.get(GUEST_COOKIE, ""))
        if is_new:
            request.META[_HAD_NO_COOKIE] = True
            request.COOKIES[GUEST_COOKIE] = secrets.token_hex(24)
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and (is_new or request.method == "GET"):
            response.set_cookie(GUEST_COOKIE, request.COOKIES[GUEST_COOKIE], **cookies.lasting())
            if not is_new and response.status_code == HTTPStatus.OK:
                _note_visit(request)
        return response

    return middleware


def _note_visit(request: HttpRequest) -> None:
    """So that `prune` spares the guest for as long as the cookie that was just renewed."""
    now = timezone.now()
    due = Player.objects.filter(guest_token=guest_token(request), visited_at__lt=now - timedelta(1))
    if due.exists():  # on SQLite, even an UPDATE of no row waits for the write lock
        due.update(visited_at=now)


def keeps_cookies(request: HttpRequest) -> bool:
    """False on a first visit, and always for a crawler: rows stored for it would be nobody's."""
    return request.user.is_authenticated or _HAD_NO_COOKIE not in request.META


def guest_token(request: HttpRequest) -> str:
    return hashlib.sha256(request.COOKIES.get(GUEST_COOKIE, "").encode()).hexdigest()


def _identity(request: HttpRequest) -> dict[str, Any]:
    if request.user.is_authenticated:
        return {"user_id": request.user.pk}
    return {"guest_token": guest_token(request)}


def find_player(request: HttpRequest) -> Player | None:
    return Player.objects.filter(**_identity(request)).first()


def locked_player(request: HttpRequest) -> AbstractContextManager[Player]:
    """For storing something of the player's, who cannot be merged or erased meanwhile."""
    request.META[_STORED_AS_GUEST] = not request.user.is_authenticated
    return _locked(**_identity(request))


def has_stored_as_guest(request: HttpRequest) -> bool:
    return bool(request.META.get(_STORED_AS_GUEST))


@contextmanager
def _locked(**identity: Any) -> Iterator[Player]:
    with transaction.atomic():
        user_id = identity.get("user_id")
        if user_id and not get_user_model().objects.select_for_update().filter(pk=user_id).first():
            raise Refusal(HTTPStatus.FORBIDDEN, Problem.ACCOUNT_DELETED(), Remedy.NOTHING_CHANGED())
        yield Player.objects.select_for_update().get_or_create(**identity)[0]


def own_games(request: HttpRequest) -> GameQuerySet:
    return Game.objects.filter(**{f"player__{k}": v for k, v in _identity(request).items()})


def own_game_or_404(request: HttpRequest, game_id: UUID) -> Game:
    [(column, owner)] = _identity(request).items()
    game = _OWNED_GAME[column].first(game_id.hex, owner)
    if not game and request.user.is_authenticated:
        # It may have been stored as the guest's, by a request that crossed with the login.
        adopt_guest(request, request.user.pk)
        game = _OWNED_GAME[column].first(game_id.hex, owner)
    if not game:
        raise Http404
    loaded = [game.player_id, vars(game).pop("settings")]
    game.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "settings"], loaded)
    closing = vars(game).pop("closing")
    game._state.fields_cache["tournament_deal"] = closing and TournamentDeal.from_db(
        DEFAULT_DB_ALIAS, ["game_id", "closes_at"], [game.pk, closing]
    )
    return game


def preferences_of(request: HttpRequest) -> Preferences:
    # An error page may be drawn before the authentication middleware has run.
    player = find_player(request) if hasattr(request, "user") else None
    return player.preferences if player else Preferences()


def preferences_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: preferences_of(request))}


def adopt_guest(request: HttpRequest, user_id: int) -> None:
    """The browser's guest games move into the account."""
    guests = Player.objects.filter(guest_token=guest_token(request))
    if guests.exists():
        with _locked(user_id=user_id) as member:
            if guest := guests.select_for_update().first():
                member.absorb(guest)
