from collections import defaultdict
from datetime import date
from typing import Any

from django.conf import settings
from django.db import migrations
from django.db.models import Exists, OuterRef
from django.db.models.functions import TruncDate


def list_restarted_lines(apps: Any, schema_editor: Any) -> None:
    """The field held one line, and now holds several."""
    games = apps.get_model("games", "Game").objects
    for key, line in list(games.exclude(restarted_lines=[]).values_list("pk", "restarted_lines")):
        games.filter(pk=key).update(restarted_lines=[line])


def date_wins(apps: Any, schema_editor: Any) -> None:
    """A 0.1.0 server that ran beside a newer one stored its wins without their day."""
    undated = apps.get_model("games", "Game").objects.filter(won_at__isnull=False, won_on=None)
    undated.update(won_on=TruncDate("won_at"))


def record_daily_wins(apps: Any, schema_editor: Any) -> None:
    lists = defaultdict(list)
    for row in (settings.BASE_DIR / "seeds/daily.txt").read_text().splitlines():
        slug, start, deals = row.split("\t")
        lists[slug].append((date.fromisoformat(start), [*map(int, deals.split())]))

    def is_daily(slug: str, deal: int, day: date) -> bool:
        if not (begun := [entry for entry in lists[slug] if entry[0] <= day]):
            return False
        start, deals = max(begun)
        return deals[(day - start).days % len(deals)] == deal

    games, daily_win = apps.get_model("games", "Game").objects, apps.get_model("games", "DailyWin")
    same_cards = {name: OuterRef(name) for name in ("player", "variant", "deal")}
    earlier = games.filter(**same_cards, is_started=True, created_at__lt=OuterRef("won_at"))
    wins = games.filter(won_at__isnull=False).order_by("won_at")
    wins = wins.annotate(had_played=Exists(earlier.exclude(pk=OuterRef("pk"))))
    columns = "player", "variant", "deal", "won_at", "won_on", "won_in", "won_after", "was_helped"
    firsts: dict[object, Any] = {}
    for game in wins.values_list(*columns, "restarted_lines", "had_played", named=True):
        if is_daily(game.variant, game.deal, game.won_on):
            win = daily_win(
                player_id=game.player,
                variant=game.variant,
                day=game.won_on,
                won_at=game.won_at,
                seconds=game.won_after or 0,
                moves=game.won_in or 0,
                was_helped=game.was_helped,
                is_retry=bool(game.restarted_lines) or game.had_played,
            )
            firsts.setdefault((game.player, game.variant, game.won_on), win)
    daily_win.objects.bulk_create(firsts.values(), batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_results_that_last")]

    operations = [
        migrations.RunPython(list_restarted_lines),
        migrations.RunPython(date_wins),
        migrations.RunPython(record_daily_wins),
    ]
