from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ChallengesConfig(AppConfig):
    name = "games.challenges"

    def ready(self) -> None:
        from games.challenges.entering import forget_names, move_into_account
        from games.challenges.results import finish_entries_of
        from games.models import Player, signals

        signals.guest_absorbed.connect(move_into_account)
        signals.game_won.connect(finish_entries_of)
        signals.game_given_up.connect(finish_entries_of)
        signals.erasure_begun.connect(forget_names)
        pre_delete.connect(forget_names, Player)
