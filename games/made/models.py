from datetime import timedelta

from django.db import models
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from games.challenges.models import Challenge
from games.models import Game, Player
from variants import VARIANTS
from variants.rules_text import MadeGame, from_rules

UNUSED_LASTS = timedelta(days=30)


class MadeRulesQuerySet(models.QuerySet["MadeRules"]):
    def made_by(self, player: Player | None) -> "MadeRulesQuerySet":
        return self.filter(pk__in=Making.objects.filter(player=player).values("game"))

    def of(self, player: Player | None) -> "MadeRulesQuerySet":
        """Made, played, or met in a challenge."""
        played = Game.objects.filter(player=player).values("slug")
        raced = Challenge.objects.of(player).slugs()
        made = Making.objects.filter(player=player).values("game")
        return self.filter(pk__in=made.union(played.order_by(), raced)) if player else self.none()

    def listed_for(self, player: Player | None) -> "MadeRulesQuerySet":
        """Those that they can play, the one last played or made first."""
        played = Game.objects.filter(player=player, slug=OuterRef("pk")).values("played_at")
        made = Making.objects.filter(player=player, game=OuterRef("pk")).values("made_at")
        latest = Coalesce(Subquery(played[:1]), Subquery(made), "opened_at")
        return self.of(player).filter(is_hidden=False).order_by(latest.desc(), "pk")

    def unplayed(self) -> "MadeRulesQuerySet":
        """No saved game or challenge needs it. Every result belongs to one of those."""
        games = Game.objects.exclude(slug__in=VARIANTS).values("slug")
        challenges = Challenge.objects.slugs().exclude(slug__in=VARIANTS)
        return self.exclude(pk__in=games).exclude(pk__in=challenges)

    def forgotten(self) -> "MadeRulesQuerySet":
        """Unplayed, and either long unopened or with no maker left."""
        is_old = models.Q(opened_at__lt=timezone.now() - UNUSED_LASTS)
        return self.unplayed().filter(is_old | ~models.Q(pk__in=Making.objects.values("game")))

    def deserted(self) -> "MadeRulesQuerySet":
        return self.unplayed().filter(makings=None)


class MadeRules(models.Model):
    """Rules that a player wrote. The slug is a hash of them, so they never change."""

    slug = models.SlugField(primary_key=True)
    rules = models.TextField()  # in canonical form, with the name
    opened_at = models.DateTimeField(default=timezone.now)  # to within a day
    # Taken down: its addresses lead nowhere, and saved games go on without its name.
    is_hidden = models.BooleanField(default=False)

    objects = MadeRulesQuerySet.as_manager()

    def __str__(self) -> str:
        return self.slug

    def get_absolute_url(self) -> str:
        return reverse("variant", args=[self.slug])

    @property
    def as_written(self) -> MadeGame:
        """With its name, even if it is taken down."""
        return from_rules(self.rules, is_stored=True)


class Making(models.Model):
    """Whoever writes the same rules makes the same game, so it may have several makers."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="makings", db_index=False)
    game = models.ForeignKey(MadeRules, models.CASCADE, related_name="makings")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="made_once")]

    def __str__(self) -> str:
        return f"{self.game_id} by {self.player_id}"


class Survey(models.Model):
    """What the solver found in a game's first deals. Games that differ only in name share one."""

    key = models.CharField(primary_key=True, max_length=32)
    findings = models.TextField(blank=True)  # a Finding for each deal, from deal 1
    checked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.key}: {len(self.findings)} deals"
