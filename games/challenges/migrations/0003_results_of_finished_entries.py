from contextlib import suppress
from typing import Any

from django.db import migrations
from django.db.models import Q


def store_results(apps: Any, schema_editor: Any) -> None:
    entries, helps = (
        apps.get_model(*name).objects for name in [("challenges", "Entry"), ("games", "Help")]
    )
    finished = Q(game__won_at__isnull=False) | Q(game__left=True, game__is_started=True)
    for key in list(entries.filter(finished).values_list("pk", flat=True)):
        entry = entries.select_related("game").get(pk=key)
        game = entry.game
        entry.position, entry.undos = game.position, game.undos
        entry.was_restarted = bool(game.restarted_lines)
        with suppress(TypeError):  # a damaged row stays unfinished
            if game.won_at:
                entry.final_state, entry.was_helped = "won", game.was_helped
                entry.seconds, entry.moves = game.won_after, game.won_in or 0
            else:
                entry.final_state = "gave-up"
                entry.was_helped = helps.filter(player=game.player_id, origin=game.origin).exists()
                entry.moves = len(" ".join(game.steps[: game.cursor]).split())
            entry.save()


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0002_final_results"),
        ("games", "0007_restarted_lines_and_daily_wins"),
    ]

    operations = [migrations.RunPython(store_results)]
