from django.db import models

from games.models.game import Game


class Checkpoint(models.Model):
    """A game's position after some of its steps, so that nothing replays it from the start."""

    # With no constraint, one that is stored as its game is deleted fails nothing. `prune` finds it.
    game = models.ForeignKey(
        Game, models.CASCADE, related_name="checkpoints", db_index=False, db_constraint=False
    )
    step = models.PositiveIntegerField()
    # Of the steps that led here. Once they have been overwritten it matches nothing.
    digest = models.CharField(max_length=32)
    position = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "step"], name="one_checkpoint_for_a_step")
        ]

    def __str__(self) -> str:
        return f"Step {self.step} of {self.game_id}"
