from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0021_fill_tournament_deals")]

    operations = [
        migrations.RemoveIndex("game", "secret_games"),
        migrations.RemoveField("game", "secret_deal"),
        migrations.RemoveField("game", "closes_at"),
    ]
