"""Final results counted each finished suit as a move, as the wins did."""

from contextlib import suppress
from typing import Any

from django.db import migrations
from django.db.models import F

from variants import VARIANTS
from variants.cards import KING
from variants.position import FOUNDATION, Position


def leave_out_suits(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("challenges", "Entry").objects.using(schema_editor.connection.alias)
    slugs = [s for s, v in VARIANTS.items() if v.description.rule_of(FOUNDATION).at_once == KING]
    final = entries.filter(challenge__slug__in=slugs).exclude(final_state="")
    for key, slug, state, stored in list(
        final.values_list("pk", "challenge__slug", "final_state", "position")
    ):
        homes = VARIANTS[slug].foundations
        with suppress(AttributeError, LookupError, TypeError, ValueError):  # a damaged row
            suits = sum(state == "won" or bool(Position.from_json(stored)[h]) for h in homes)
            entries.filter(pk=key, moves__gte=suits).update(moves=F("moves") - suits)


class Migration(migrations.Migration):
    dependencies = [("challenges", "0005_moderation")]

    operations = [migrations.RunPython(leave_out_suits, migrations.RunPython.noop)]
