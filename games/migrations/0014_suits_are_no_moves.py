"""Stored wins counted each finished suit as a move, and would now rank behind equal new ones."""

from contextlib import suppress
from typing import Any

from django.db import migrations
from django.db.models import F

from variants import VARIANTS
from variants.cards import KING
from variants.position import FOUNDATION, Position


def leave_out_suits(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    wins, daily_wins = (
        apps.get_model("games", m).objects.using(alias) for m in ("Win", "DailyWin")
    )
    for slug, variant in VARIANTS.items():
        if variant.description.rule_of(FOUNDATION).at_once != KING:
            continue
        suits = len(variant.foundations)
        daily_wins.filter(slug=slug, moves__gte=suits).update(moves=F("moves") - suits)
        for key, start in list(wins.filter(game__slug=slug).values_list("pk", "game__start")):
            with suppress(AttributeError, LookupError, TypeError, ValueError):  # a damaged row
                position = Position.from_json(start)
                suits = sum(not position[home] for home in variant.foundations)
                wins.filter(pk=key, moves__gte=suits).update(moves=F("moves") - suits)


class Migration(migrations.Migration):
    dependencies = [("games", "0013_moderation")]

    operations = [migrations.RunPython(leave_out_suits, migrations.RunPython.noop)]
