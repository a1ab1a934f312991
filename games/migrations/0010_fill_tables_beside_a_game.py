from collections.abc import Iterator
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef
from django.db.models.functions import Coalesce

AT_A_TIME = 500
ADVICE_KEYS = (
    *("question", "code", "parameters", "trouble", "verdict", "move", "purpose", "then_home"),
    *("has_peeked", "back_to", "has_solution"),
)
CODES = {"winnable": "WINNABLE", "unwinnable": "LOST", "unknown": "CANNOT_TELL"}


def pages(games: Any, *names: str, **expressions: Any) -> Iterator[list[dict[str, Any]]]:
    remaining = rows = games.order_by("pk").values(*names, game_id=F("pk"), **expressions)
    while page := list(remaining[:AT_A_TIME]):
        remaining = rows.filter(pk__gt=page[-1]["game_id"])
        yield page


def move_fields(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    same_cards = games.filter(player=OuterRef("player"), start_key=OuterRef("start_key"))
    win = {
        "day": F("won_on"),
        "moves": Coalesce("won_in", 0),
        "seconds": Coalesce("won_after", 0),
        "is_repeat": Exists(same_cards.filter(won_at__lt=OuterRef("won_at"))),
    }
    sources = {
        "Win": pages(games.exclude(won_at=None), "start_key", "was_helped", **win),
        "CoachLines": pages(games.exclude(plan={}, solution={}), "plan", "solution"),
        "ReplayLink": pages(games.exclude(share_token=None), token=F("share_token")),
    }
    for name, source in sources.items():
        model = apps.get_model("games", name)
        for page in source:
            # A damaged row may hold JSON's null, which must not fail the upgrade.
            model.objects.bulk_create(
                model(**{k: v for k, v in row.items() if v is not None}) for row in page
            )


def link_verdicts(apps: Any, schema_editor: Any) -> None:
    """Each was stored under its position's key."""
    apps.get_model("games", "Analysis").objects.update(position_key=F("key"))


def code_for(advice: dict[str, Any]) -> str:
    verdict = str(advice.get("verdict"))
    if advice.get("move"):
        return "GUESS" if verdict == "unknown" else "HINT"
    return "WIN" if advice.get("has_solution") else CODES.get(verdict, "")


def encode_advice(apps: Any, schema_editor: Any) -> None:
    """Version 0.1.0 stored a sentence and no code. The fields beside it say what it meant."""
    games = apps.get_model("games", "Game").objects
    for page in pages(games.filter(advice__has_key="text"), "advice"):
        for row in page:
            if isinstance(stored := row["advice"], dict):
                advice = {key: stored[key] for key in ADVICE_KEYS if key in stored}
                advice["code"] = code_for(stored) if stored["text"] else ""
                games.filter(pk=row["game_id"]).update(advice=advice)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_tables_beside_a_game")]

    operations = [
        migrations.RunPython(move_fields),
        migrations.RunPython(link_verdicts),
        migrations.RunPython(encode_advice),
    ]
