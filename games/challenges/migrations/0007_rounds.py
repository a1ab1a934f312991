from typing import Any

from django.db import migrations, models
from django.db.models import CASCADE, SET_NULL

STATES = [
    ("won", "Won"),
    ("waiting", "Not begun"),
    ("playing", "Playing"),
    ("stuck", "Dead end"),
    ("gave-up", "Gave up"),
    ("timed-out", "Out of time"),
    ("deleted", "Game deleted"),
]
KEY: dict[str, Any] = {
    "auto_created": True,
    "primary_key": True,
    "serialize": False,
    "verbose_name": "ID",
}


class Migration(migrations.Migration):
    dependencies = [("challenges", "0006_suits_are_no_moves")]

    operations = [
        migrations.AddField("challenge", "closes_at", models.DateTimeField(blank=True, null=True)),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(**KEY)),
                (
                    "challenge",
                    models.ForeignKey(
                        "challenges.challenge", CASCADE, related_name="rounds", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("slug", models.SlugField(db_index=False)),
                ("deal", models.PositiveIntegerField()),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("challenge", "number"), name="round_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(**KEY)),
                (
                    "entry",
                    models.ForeignKey(
                        "challenges.entry", CASCADE, related_name="attempts", db_index=False
                    ),
                ),
                ("round", models.ForeignKey("challenges.round", CASCADE, related_name="attempts")),
                (
                    "game",
                    models.ForeignKey(
                        "games.game", SET_NULL, related_name="attempts", blank=True, null=True
                    ),
                ),
                ("had_played", models.BooleanField(default=False)),
                ("final_state", models.CharField(blank=True, choices=STATES, max_length=10)),
                ("position", models.JSONField(blank=True, null=True)),
                ("seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("moves", models.PositiveIntegerField(default=0)),
                ("undos", models.PositiveIntegerField(default=0)),
                ("was_helped", models.BooleanField(default=False)),
                ("was_restarted", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("entry", "round"), name="one_attempt")
                ]
            },
        ),
    ]
