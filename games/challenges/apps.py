from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "games.challenges"

    def ready(self) -> None:
        from games.challenges.entering import move_into_account
        from games.models.player import guest_absorbed

        guest_absorbed.connect(move_into_account)
