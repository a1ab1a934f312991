import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0001_initial"),
        ("games", "0007_restarted_lines_and_daily_wins"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="final_state",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("playing", "Playing"),
                    ("stuck", "Dead end"),
                    ("gave-up", "Gave up"),
                    ("deleted", "Game deleted"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="moves",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="entry",
            name="position",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="seconds",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="undos",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="entry",
            name="was_helped",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="was_restarted",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="challenge",
            name="maker",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="challenges",
                to="games.player",
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="entries",
                to="games.player",
            ),
        ),
    ]
