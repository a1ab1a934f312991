from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0019_days_of_daily_wins")]

    operations = [
        migrations.CreateModel(
            "TournamentDeal",
            [
                (
                    "game",
                    models.OneToOneField(
                        "games.Game",
                        models.CASCADE,
                        primary_key=True,
                        related_name="tournament_deal",
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("token", models.CharField(db_index=True, max_length=32)),
                ("closes_at", models.DateTimeField()),
            ],
        ),
    ]
