from typing import Any

from django.db import migrations, models

FIRST_RATING = 1100


def date_the_tries(apps: Any, schema_editor: Any) -> None:
    """The last click is the nearest that is known to the time of a first try."""
    attempts = apps.get_model("puzzles", "Attempt").objects
    attempts.filter(was_solved=True).update(is_solved=True)
    attempts.exclude(was_solved=None).update(tried_at=models.F("played_at"))
    ratings: dict[int, int] = {}
    rated = attempts.filter(is_mistake=False).exclude(was_solved=None).order_by("tried_at", "pk")
    for pk, player, change in list(rated.values_list("pk", "player", "rating_change")):
        ratings[player] = ratings.get(player, FIRST_RATING) + change
        attempts.filter(pk=pk).update(rating_after=ratings[player])


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0002_slug")]

    operations = [
        migrations.AlterField("attempt", "move", models.TextField(blank=True)),
        migrations.AddField("attempt", "is_solved", models.BooleanField(default=False)),
        migrations.AddField("attempt", "rating_after", models.IntegerField(blank=True, null=True)),
        migrations.AddField("attempt", "tried_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("attempt", "elapsed", models.DurationField(blank=True, null=True)),
        migrations.AddField("attempt", "themes", models.CharField(blank=True, max_length=100)),
        migrations.AddIndex(
            "attempt", models.Index(fields=["player", "tried_at"], name="tries_in_order")
        ),
        migrations.RunPython(date_the_tries, migrations.RunPython.noop),
    ]
