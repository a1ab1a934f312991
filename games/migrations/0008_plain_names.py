from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_restarted_lines_and_daily_wins"),
        ("challenges", "0003_results_of_finished_entries"),  # which reads games as they were
    ]

    operations = [
        migrations.RemoveIndex("game", "games_game_player__47867e_idx"),
        migrations.RemoveIndex("dailywin", "daily_board"),
        migrations.RemoveConstraint("dailywin", "one_win_for_a_daily"),
        *(
            migrations.RenameField(model, "variant", "slug")
            for model in ("game", "help", "dailywin")
        ),
        migrations.RemoveIndex("game", "games_game_origin_f39754_idx"),
        migrations.RemoveIndex("help", "games_help_player__54883b_idx"),
        migrations.RenameField("game", "origin", "start_key"),
        migrations.RenameField("help", "origin", "start_key"),
        migrations.RenameField("game", "held", "kept_from_autoplay"),
        migrations.RenameField("game", "left", "is_set_aside"),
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
