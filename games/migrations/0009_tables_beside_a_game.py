import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_plain_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="CoachLines",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="coach_lines",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("plan", models.JSONField(blank=True, default=dict)),
                ("solution", models.JSONField(blank=True, default=dict)),
            ],
            options={
                "verbose_name_plural": "coach lines",
            },
        ),
        migrations.CreateModel(
            name="ReplayLink",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="replay_link",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("token", models.CharField(max_length=32, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Win",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="win",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("start_key", models.CharField(max_length=32)),
                ("day", models.DateField()),
                ("moves", models.PositiveIntegerField()),
                ("seconds", models.PositiveIntegerField()),
                ("was_helped", models.BooleanField(default=False)),
                ("is_repeat", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="analysis",
            name="position_key",
            field=models.CharField(blank=True, db_index=True, max_length=32),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["start_key"], name="games_game_start_k_80d5fc_idx"),
        ),
        migrations.AddIndex(
            model_name="help",
            index=models.Index(
                fields=["player", "start_key"], name="games_help_player__99cb89_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="win",
            index=models.Index(
                condition=models.Q(("is_repeat", False), ("was_helped", False)),
                fields=["start_key", "moves", "seconds", "game"],
                name="compared_wins",
            ),
        ),
    ]
