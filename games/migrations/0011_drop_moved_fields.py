from django.db import migrations

MOVED = "won_on", "won_in", "won_after", "was_helped", "plan", "solution", "share_token"


class Migration(migrations.Migration):
    dependencies = [("games", "0010_fill_tables_beside_a_game")]

    operations = [migrations.RemoveField("game", name) for name in MOVED]
