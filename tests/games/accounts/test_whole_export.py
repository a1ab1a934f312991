"""Every stored field of a player's changes the export, or is known to say nothing about them."""

import gzip
import re
from datetime import timedelta

from django.apps import apps
from django.db import models, transaction
from django.utils import timezone

from games.accounts.export import gzipped_export
from games.accounts.models import User
from games.models import Player, ReviewResult, TournamentDeal
from games.moderation.measures import Kind, take
from games.moderation.models import Report
from tests.games.puzzles.solving import PUZZLE, drag, url_of
from tests.games.stats.winning import win_daily

# docs/export.md gives the reasons.
NOBODYS = {"Analysis", "PuzzleRating", "RateCount", "Survey", "Total"}
WORKING_STATE = {
    "User": "password signed_up_from username_key is_staff is_superuser is_active",
    "Player": "guest_token is_being_erased",
    "RecentLogin": "at",
    "Game": "start_key selection moved kept_from_autoplay revision last_batch",
    "TournamentDeal": "number token",
    "CoachLines": "plan",
    "Win": "start_key is_repeat",
    "Checkpoint": "step digest position",
    "Help": "start_key",
    "Action": "target_id",
    "Report": "target_id",
    "MadeRules": "opened_at",
    "Attempt": "key revision last_batch selection position",
}


def another(field, value):
    if isinstance(field, models.BooleanField):
        return not value
    if isinstance(field, models.DateField):
        return (value or timezone.now()) + timedelta(days=1)
    if isinstance(field, models.DurationField):
        return (value or timedelta()) + timedelta(days=1)
    if isinstance(field, models.IntegerField):
        return (value or 0) + 1
    if isinstance(field, models.JSONField):
        return {"felt": "wine"} if field.name == "settings" else ["x"]
    return "x"


def exported():
    text = gzip.decompress(gzipped_export(User.objects.get(), Player.objects.get())).decode()
    return re.sub('"exported_at": ".*?"', "", text)


def test_no_field_is_left_out(guest, solver):
    win_daily(guest, before=["hint"]).client.post(f"{guest.url}challenge/")
    guest.client.post(f"{guest.url}share/")
    TournamentDeal.objects.create(game=guest.game, number=1, closes_at=timezone.now())
    ReviewResult.keep(guest.game, 1, 90, [])
    guest.client.post(url_of(PUZZLE), guest.open(url_of(PUZZLE)).batch(drag(PUZZLE, PUZZLE.answer)))
    guest.client.post("/make/", {"rules": "cells = 2"})
    guest.sign_up()
    take(Kind.HIDE_NAME, Player.objects.get(), None)
    Report.objects.update(reporter=Player.objects.get())  # of the win, which was too fast
    whole, left_out = exported(), []
    for model in apps.get_models():
        if not model.__module__.startswith("games.") or model.__name__ in NOBODYS:
            continue
        for field in model._meta.concrete_fields:
            is_excused = field.name in WORKING_STATE.get(model.__name__, "").split()
            if not (is_excused or field.primary_key or field.is_relation):
                with transaction.atomic():
                    value = getattr(model.objects.get(), field.name)
                    model.objects.update(**{field.name: another(field, value)})
                    left_out += [str(field)] * (exported() == whole)
                    transaction.set_rollback(True)
    assert left_out == []
