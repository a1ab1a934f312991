from django.db import migrations, models

OF_AN_ENTRY = "game had_played final_state position seconds moves undos was_helped was_restarted"


class Migration(migrations.Migration):
    dependencies = [("challenges", "0008_fill_rounds")]

    operations = [
        *(migrations.RemoveField("challenge", name) for name in ("slug", "deal")),
        *(migrations.RemoveField("entry", name) for name in OF_AN_ENTRY.split()),
        migrations.AddField(
            "entry",
            "games",
            models.ManyToManyField(
                "games.game", related_name="entries", through="challenges.Attempt"
            ),
        ),
    ]
