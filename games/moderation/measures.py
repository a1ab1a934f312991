"""What a moderator can do, and undo. Each sets a field that the public pages read every time."""

import secrets
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model

from games.accounts.models import User
from games.challenges.models import Challenge, Entry
from games.made.models import MadeRules
from games.models import Player
from games.moderation.models import Action, pointing_at
from games.moderation.targets import Result, copies_of, player_of

Kind = Action.Kind


def target_of(kind: Kind, row: Model) -> Model | None:
    """What the measure would change, if it is taken on this row."""
    match kind, row:
        case Kind.STRIKE, _:
            return copies_of(row)[0] if isinstance(row, Result) else None
        case Kind.TAKE_DOWN, Entry() as entry:
            return entry.challenge
        case Kind.TAKE_DOWN, _:
            return row if isinstance(row, Challenge | MadeRules) else None
        case Kind.HIDE_NAME | Kind.RESET_NAME, MadeRules():  # it would be the maker's name
            return None
        case (Kind.RESET_NAME, Entry()) | (_, User()):
            return row
    player = player_of(row)
    return player if kind is Kind.HIDE_NAME else player and player.user


def may_take(kind: Kind, target: Model, moderator: User) -> bool:
    """Only a superuser changes who the staff are, or their accounts, and nobody their own."""
    if kind is Kind.HIDE_NAME or not isinstance(target, User):
        return True
    is_about_staff = kind is Kind.APPOINT or target.is_staff or target.is_superuser
    return target != moderator and (moderator.is_superuser or not is_about_staff)


@transaction.atomic
def take(kind: Kind, row: Model, moderator: User | None, *, undo: bool = False) -> bool:
    """False, and not logged, if it changes nothing. A command has no moderator."""
    if not (target := target_of(kind, row)):
        return False
    if moderator and not may_take(kind, target, moderator):
        raise PermissionDenied
    player = player_of(target)
    if isinstance(target, User):  # who has no Player until they play
        player = Player.objects.get_or_create(user=target)[0]
    if kind is Kind.HIDE_NAME and player:  # it is the Player that holds the field
        target = player
    action = Action(kind=kind, is_undo=undo, moderator=moderator, player=player, target=target)
    if is_changed := _carry_out(action, target):
        action.save()
    return is_changed


def is_in_force(kind: Kind, target: Any) -> bool:
    match kind:
        case Kind.HIDE_NAME:
            player = player_of(target)
            return bool(player and player.is_name_hidden)
        case Kind.RESET_NAME if isinstance(target, User):
            return bool(target.former_key)
        case Kind.RESET_NAME:  # an entry that is nobody's must stay nameless
            return bool(target.player_id and not target.name and _name_before_reset(target))
    field, value = _switch(kind, target)
    return bool(getattr(target, field) == value)


def _switch(kind: Kind, target: Model) -> tuple[str, bool]:
    """The field that a measure sets, and to what."""
    return {
        Kind.HIDE_NAME: ("is_name_hidden", True),
        Kind.SUSPEND: ("is_active", False),
        Kind.STRIKE: ("is_struck", True),
        Kind.TAKE_DOWN: ("is_hidden" if isinstance(target, MadeRules) else "is_taken_down", True),
        Kind.APPOINT: ("is_staff", True),
    }[kind]


def _carry_out(action: Action, target: Any) -> bool:
    if action.kind == Kind.RESET_NAME:
        if not (target := _stored(target).select_for_update().first()):
            return False
        return _give_name_back(target) if action.is_undo else _reset_name(action, target)
    field, value = _switch(Kind(action.kind), target)
    change = {field: value != action.is_undo}
    rows = copies_of(target) if action.kind == Kind.STRIKE else [target]
    return sum(_stored(row).exclude(**change).update(**change) for row in rows) > 0


def _reset_name(action: Action, target: Entry | User) -> bool:
    if isinstance(target, Entry):
        action.old_name, target.name = target.name, ""
        target.save(update_fields=["name"])
    elif not target.former_key:
        action.old_name, target.former_key = target.username, target.username_key
        while User.objects.named(target.username).exists():
            target.username = f"player-{secrets.randbelow(10**8)}"
        target.save(update_fields=["username", "former_key"])
    return bool(action.old_name)


def _give_name_back(target: Entry | User) -> bool:
    """Not over another that the player has typed since."""
    if not is_in_force(Kind.RESET_NAME, target):
        return False
    if isinstance(target, Entry):
        target.name = _name_before_reset(target)
        target.save(update_fields=["name"])
    else:
        target.username, target.former_key = _name_before_reset(target), None
        target.save(update_fields=["username", "former_key"])
    return True


def _name_before_reset(target: Model) -> str:
    resets = Action.objects.filter(**pointing_at(target), kind=Kind.RESET_NAME).order_by("pk")
    return resets.values_list("old_name", flat=True).last() or ""


def _stored(row: Model) -> Any:
    return type(row)._default_manager.filter(pk=row.pk)
