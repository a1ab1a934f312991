from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0021_fill_tournament_deals")]

    operations = [
        migrations.RemoveIndex("game", "secret_games"),
        migrations.RemoveField("game", "secret_deal"),
        migrations.RemoveField("game", "closes_at"),
        migrations.AddIndex(
            "game", models.Index(condition=models.Q(deal=0), fields=["player"], name="unnumbered")
        ),
    ]
