import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_score"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RenameField("game", "steps_before_restart", "restarted_lines"),
        migrations.AddField(
            "analysis",
            "solver_version",
            models.PositiveSmallIntegerField(default=1),
            preserve_default=False,
        ),
        # Earlier visits are not on record, so each guest counts as here today.
        migrations.AddField(
            "player", "visited_at", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.CreateModel(
            name="RecentLogin",
            fields=[
                ("guest_token", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyWin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.SlugField(db_index=False)),
                ("day", models.DateField()),
                ("won_at", models.DateTimeField()),
                ("seconds", models.PositiveIntegerField()),
                ("moves", models.PositiveIntegerField()),
                ("was_helped", models.BooleanField()),
                ("is_retry", models.BooleanField()),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="daily_wins",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("was_helped", False)),
                        fields=["variant", "day", "is_retry", "seconds", "won_at"],
                        name="daily_board",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "variant", "day"), name="one_win_for_a_daily"
                    )
                ],
            },
        ),
    ]
