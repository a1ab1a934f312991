from typing import Any

from django.db import migrations, models

OUTCOME = "slug", "deal", "start_key", "is_started", "won_at", "given_up_at", "id"


def index(name: str, *fields: str, **only: Any) -> migrations.AddIndex:
    condition = models.Q(**only) if only else None
    return migrations.AddIndex(
        "game", models.Index(fields=["player", *fields], condition=condition, name=name)
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0022_drop_secret_deals")]

    operations = [
        migrations.RemoveIndex("game", "games_game_player__bac0d5_idx"),
        migrations.RemoveIndex("game", "games_game_player__1f7114_idx"),
        migrations.RemoveIndex("game", "won_games"),
        index("by_time", "-played_at", "elapsed", *OUTCOME),
        index("by_deal", *OUTCOME),
        index("won_games", "slug", "deal", "won_at", won_at__isnull=False),
        index("unnumbered", "deal", "id", deal=0),
    ]
