from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_lines(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.filter(advice__has_solution=True).update(solution=models.F("plan"))
    undone = games.filter(won_at__isnull=False).exclude(status="won")
    for key, steps, cursor, won_in in undone.values_list("pk", "steps", "cursor", "won_in"):
        # The steps that can be redone are still the win if they make as many moves as it did.
        can_redo = isinstance(steps, list) and cursor < len(steps)
        if can_redo and len(" ".join(map(str, steps)).split()) == won_in:
            games.filter(pk=key).update(winning_steps=steps)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_days_of_old_wins")]

    operations = [migrations.RunPython(keep_lines, migrations.RunPython.noop)]
