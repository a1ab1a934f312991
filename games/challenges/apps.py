from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ChallengesConfig(AppConfig):
    name = "games.challenges"

    def ready(self) -> None:
        from games.challenges.finishing import finish_attempts_of
        from games.challenges.owners import forget_names, move_into_account
        from games.models import Player, signals

        signals.guest_absorbed.connect(move_into_account)
        signals.game_won.connect(finish_attempts_of)
        signals.game_given_up.connect(finish_attempts_of)
        signals.time_ran_out.connect(finish_attempts_of)
        signals.erasure_begun.connect(forget_names)
        pre_delete.connect(forget_names, Player)
