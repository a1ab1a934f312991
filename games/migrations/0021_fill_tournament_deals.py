from typing import Any

from django.db import migrations, models
from django.db.models.functions import Coalesce


def move_fields(apps: Any, schema_editor: Any) -> None:
    """A game whose entry was dropped at a login has no token."""
    model = apps.get_model("games", "TournamentDeal")
    attempts = apps.get_model("challenges", "Attempt").objects.filter(
        game=models.OuterRef("pk"), round__challenge__closes_at__isnull=False
    )
    token = models.Subquery(attempts.values("round__challenge__token")[:1])
    games = apps.get_model("games", "Game").objects.exclude(closes_at=None)
    rows = games.values(
        "closes_at",
        game_id=models.F("pk"),
        number=Coalesce("secret_deal", "deal"),
        token=Coalesce(token, models.Value("")),
    )
    model.objects.bulk_create((model(**row) for row in rows), batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0020_tournament_deals"), ("challenges", "0009_drop_moved_fields")]
    operations = [migrations.RunPython(move_fields)]
