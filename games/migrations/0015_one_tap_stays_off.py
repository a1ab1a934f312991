"""Whoever switched One-tap move off chose to select and then place, on a touch screen too."""

from typing import Any

from django.db import migrations


def keep_selecting(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("games", "Player").objects.using(schema_editor.connection.alias)
    for key, settings in list(
        players.filter(settings__one_tap=False).values_list("pk", "settings")
    ):
        players.filter(pk=key).update(settings=settings | {"touch_plays": False})


class Migration(migrations.Migration):
    dependencies = [("games", "0014_suits_are_no_moves")]

    operations = [migrations.RunPython(keep_selecting, migrations.RunPython.noop)]
