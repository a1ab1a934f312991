from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0007_restarted_lines_and_daily_wins")]

    operations = [
        migrations.RemoveIndex("game", "games_game_player__47867e_idx"),
        migrations.RemoveIndex("dailywin", "daily_board"),
        migrations.RemoveConstraint("dailywin", "one_win_for_a_daily"),
        *(
            migrations.RenameField(model, "variant", "slug")
            for model in ("game", "help", "dailywin")
        ),
        migrations.RenameModel("Tally", "RateCount"),
        migrations.AlterModelOptions(
            name="ratecount",
            options={},
        ),
        migrations.AddIndex(
            model_name="dailywin",
            index=models.Index(
                condition=models.Q(("was_helped", False)),
                fields=["slug", "day", "is_retry", "seconds", "won_at"],
                name="daily_board",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["player", "slug", "deal"], name="games_game_player__1f7114_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="dailywin",
            constraint=models.UniqueConstraint(
                fields=("player", "slug", "day"), name="one_win_for_a_daily"
            ),
        ),
    ]
