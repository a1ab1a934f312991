from contextlib import suppress
from typing import Any

from django.db import migrations, models

from variants import VARIANTS
from variants.moves import parse_move
from variants.position import Position

AT_A_TIME = 500


def count_scores(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    scorings = {slug: rules.scoring for slug, rules in VARIANTS.items() if rules.scoring}
    keys = list(games.filter(variant__in=scorings).values_list("pk", flat=True))
    for first in range(0, len(keys), AT_A_TIME):
        some = games.only("variant", "start", "steps", "cursor", "score").in_bulk(
            keys[first : first + AT_A_TIME]
        )
        for game in some.values():
            with suppress(
                ArithmeticError, AttributeError, LookupError, TypeError, ValueError
            ):  # a damaged row
                moves = [*map(parse_move, " ".join(game.steps[: game.cursor]).split())]
                game.score = scorings[game.variant].score(Position.from_json(game.start), moves)
        games.bulk_update(some.values(), ["score"])


class Migration(migrations.Migration):
    dependencies = [("games", "0004_keep_shown_solutions_and_undone_wins")]

    operations = [
        migrations.AddField(
            model_name="game", name="score", field=models.IntegerField(blank=True, null=True)
        ),
        migrations.RunPython(count_scores, migrations.RunPython.noop),
    ]
