"""Everything that the site holds about a player. docs/export.md has the format."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from games.accounts.models import User
from games.models import Game, Player
from games.preferences import Preferences

VERSION = 1


def export(user: User | None, player: Player | None) -> Iterator[str]:
    """In pieces, as a long record's games would be large to hold at once."""
    head = {
        "format": "patience-export",
        "version": VERSION,
        "exported_at": timezone.now(),
        "account": user
        and {"username": user.username, "email": user.email, "joined_at": user.date_joined},
        "settings": asdict(player.preferences if player else Preferences()),
        "help": list(player.help.values("variant", "deal", "kind", "first_at")) if player else [],
    }
    yield _json(head).removesuffix("}") + ', "games": ['
    for n, game in enumerate(player.games.order_by("created_at").iterator(200) if player else ()):
        yield ("," if n else "") + "\n" + _json(_game(game))
    yield "\n]}\n"


def _json(value: Any) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _game(game: Game) -> dict[str, Any]:
    if not game.is_readable:
        stored = {name: getattr(game, name) for name in ("start", "steps", "cursor", "position")}
        return {"id": game.pk, "variant": game.variant, "deal": game.deal, "unreadable": stored}
    win = {"at": game.won_at, "moves": game.won_in, "seconds": game.won_after}
    return {
        "id": game.pk,
        "variant": game.variant,
        "deal": game.deal or None,
        "start": game.opening.describe(),
        "steps": game.steps,
        "cursor": game.cursor,
        "position": game.current.describe(),
        "status": game.status,
        "given_up_at": game.given_up_at,
        "undos": game.undos,
        "seconds": game.elapsed.total_seconds(),
        "created_at": game.created_at,
        "played_at": game.played_at,
        "first_win": game.won_at and win | {"helped": game.was_helped},
        "share_token": game.share_token,
    }
