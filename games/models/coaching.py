from django.db import models, transaction
from django.utils import timezone

from games.models.game import Game, one_for_a_game
from games.models.player import Player


class Help(models.Model):
    """Help belongs to the player and the deal, so that starting again does not wash it away."""

    class Kind(models.TextChoices):
        HINT = "hint"
        CHECK = "check"
        SIGNAL = "signal"
        REVIEW = "review"
        SOLUTION = "solution"

    player = models.ForeignKey(Player, models.CASCADE, related_name="help", db_index=False)
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    start_key = models.CharField(max_length=32)  # as Game.start_key
    kind = models.CharField(max_length=10, choices=Kind)
    first_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "start_key"])]

    def __str__(self) -> str:
        return f"{self.kind} in {self.slug} {self.deal}"

    @classmethod
    def record(cls, game: Game, kind: str, player: Player | None = None) -> None:
        """Against the game's owner, unless it was another player who saw it."""
        # Not unique: two rows mean no more than one, and merging players is then a single UPDATE.
        player_id = player.pk if player else game.player_id
        facts = {"player_id": player_id, "start_key": game.start_key, "kind": kind}
        if cls.objects.filter(**facts).exists():
            return
        with transaction.atomic():
            if Player.objects.select_for_update().filter(pk=player_id).first():
                cls.objects.create(**facts, slug=game.slug, deal=game.deal)
            elif merged := Game.objects.filter(pk=game.pk).exclude(player_id=player_id).first():
                cls.record(merged, kind)  # a login has just moved the game into an account


class CoachLines(models.Model):
    """Each is a start and moves from it. Unlike a game's advice, they outlast a move."""

    game = one_for_a_game("coach_lines")
    plan = models.JSONField(default=dict, blank=True)  # what hints follow
    solution = models.JSONField(default=dict, blank=True)  # the win last shown

    class Meta:
        verbose_name_plural = "coach lines"

    def __str__(self) -> str:
        return f"Lines for {self.pk}"

    @classmethod
    def of(cls, game: Game) -> "CoachLines":
        return getattr(game, "coach_lines", None) or cls(game=game)

    @property
    def is_readable(self) -> bool:
        return isinstance(self.plan, dict) and isinstance(self.solution, dict)


class Analysis(models.Model):
    """The solver's answer to a question, shared by every player and server process."""

    key = models.CharField(primary_key=True, max_length=32)  # of the rules and the question
    # Of a verdict only. By this the statistics find the one on a game's start.
    position_key = models.CharField(max_length=32, blank=True, db_index=True)
    verdict = models.CharField(max_length=10, blank=True)  # empty while the search runs
    line = models.TextField(blank=True)  # or whatever else the task gives
    solver_version = models.PositiveSmallIntegerField()
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"{self.key}: {self.verdict or 'searching'}"
