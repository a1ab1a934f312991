from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_waiting_games")]

    operations = [
        migrations.AddField("game", "closes_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField(
            "game", "secret_deal", models.PositiveIntegerField(blank=True, null=True)
        ),
        migrations.AddIndex(
            "game",
            models.Index(
                condition=models.Q(secret_deal__isnull=False),
                fields=["player"],
                name="secret_games",
            ),
        ),
    ]
