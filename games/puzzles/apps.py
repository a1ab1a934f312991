from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "games.puzzles"

    def ready(self) -> None:
        from games.models.signals import guest_absorbed
        from games.puzzles.ratings import move_into_account

        guest_absorbed.connect(move_into_account)
