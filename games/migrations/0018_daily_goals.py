from django.db import migrations, models


def index(filled: str, *fields: str, name: str) -> migrations.AddIndex:
    is_filled = models.Q(**{f"{filled}__isnull": False})
    return migrations.AddIndex(
        "game", models.Index(fields=["player", *fields], condition=is_filled, name=name)
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0017_secret_deals")]

    operations = [
        migrations.AddField("game", "daily_won_on", models.DateField(blank=True, null=True)),
        migrations.AddField("game", "goal_met_on", models.DateField(blank=True, null=True)),
        index("won_at", "slug", "deal", name="won_games"),
        index("daily_won_on", "daily_won_on", "slug", name="won_dailies"),
        index("goal_met_on", "goal_met_on", name="met_goals"),
    ]
