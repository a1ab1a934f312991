from collections import defaultdict
from typing import Any

from django.db import migrations

from games.stats.daily import was_ever_daily

AT_A_TIME = 500


def note_daily_wins(apps: Any, schema_editor: Any) -> None:
    games, won_on = apps.get_model("games", "Game").objects, defaultdict(list)
    wins = games.filter(win__isnull=False).order_by("slug")
    for key, slug, deal, day in wins.values_list("pk", "slug", "deal", "win__day"):
        if was_ever_daily(slug, deal, day):
            won_on[day].append(key)
    for day, keys in won_on.items():
        for start in range(0, len(keys), AT_A_TIME):
            games.filter(pk__in=keys[start : start + AT_A_TIME]).update(daily_won_on=day)


class Migration(migrations.Migration):
    dependencies = [("games", "0018_daily_goals")]
    operations = [migrations.RunPython(note_daily_wins, migrations.RunPython.noop)]
