from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.players.owners import adopt_guest

        user_logged_in.connect(adopt_guest)
