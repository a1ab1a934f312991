from django.db import models

from games.models.game import one_for_a_game


class ReplayLink(models.Model):
    game = one_for_a_game("replay_link")
    token = models.CharField(max_length=32, unique=True)

    def __str__(self) -> str:
        return self.token
