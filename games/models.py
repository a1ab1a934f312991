import hashlib
import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.preferences import Preferences
from variants import VARIANTS
from variants.base import Variant
from variants.position import Position

OWN_POSITION = 0  # in place of a deal number, for a board that the player pasted


def position_key(rules: Variant, position: Position) -> str:
    return hashlib.sha256(f"{rules.slug} {position.describe()}".encode()).hexdigest()[:32]


class Player(models.Model):
    """Owns games and settings: a member, or a guest known by a cookie."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # A hash of the cookie, so that a copy of the database lets nobody in.
    guest_token = models.CharField(max_length=64, unique=True, null=True, blank=True)
    settings = models.JSONField(default=dict, blank=True)  # only those the player has changed
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user__isnull=False, guest_token__isnull=True)
                | models.Q(user__isnull=True, guest_token__isnull=False),
                name="player_is_member_or_guest",
            )
        ]

    def __str__(self) -> str:
        return str(self.user or f"guest {self.pk}")

    @property
    def preferences(self) -> Preferences:
        return Preferences.from_stored(self.settings)

    def choose(self, **settings: object) -> None:
        """Stores only real changes, so that a merge at login can tell choices from defaults."""
        current = self.preferences
        self.settings |= {k: v for k, v in settings.items() if v != getattr(current, k)}
        self.save(update_fields=["settings"])

    @transaction.atomic
    def absorb(self, guest: "Player") -> None:
        """Take over all that a guest has. Where both chose a setting, this player's stands."""
        guest.games.update(player=self)
        guest.help.update(player=self)
        self.settings = guest.settings | self.settings
        self.save(update_fields=["settings"])
        guest.delete()


class GameQuerySet(models.QuerySet["Game"]):
    def unfinished(self) -> "GameQuerySet":
        return self.exclude(status=Game.Status.WON)

    def waiting(self) -> "GameQuerySet":
        """Unfinished, and not left for a new deal."""
        return self.unfinished().filter(left=False)


class Game(models.Model):
    """One deal as one player has played it. The steps are the truth; the position caches them."""

    class Status(models.TextChoices):
        PLAYING = "playing", "In progress"
        STUCK = "stuck", "No moves left"
        WON = "won", "Won"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    variant = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()  # or OWN_POSITION
    origin = models.CharField(max_length=32)  # the start's position_key: equal for equal deals
    start = models.JSONField()

    # A step is a move and the automatic moves after it. Those past the cursor can be redone.
    steps = models.JSONField(default=list, blank=True)
    cursor = models.PositiveIntegerField(default=0)
    position = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)

    # Card ids: the one in hand, those that moved last, and those that autoplay must leave alone.
    selection = models.PositiveSmallIntegerField(null=True, blank=True)
    moved = models.JSONField(default=list, blank=True)
    held = models.JSONField(default=list, blank=True)

    # What the coach was asked or has said about this position, and the win that it follows.
    advice = models.JSONField(default=dict, blank=True)
    plan = models.JSONField(default=dict, blank=True)

    revision = models.PositiveIntegerField(default=0)
    last_batch = models.CharField(max_length=64, blank=True)

    left = models.BooleanField(default=False)
    is_branch = models.BooleanField(default=False)  # its first steps were copied from a review
    undos = models.PositiveIntegerField(default=0)
    elapsed: "models.DurationField[timedelta, timedelta]" = models.DurationField(default=timedelta)
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    is_started = models.BooleanField(default=False)  # a move has been made, even if since undone

    # The first win. Undoing it and winning again changes none of these.
    won_at = models.DateTimeField(null=True, blank=True)
    won_in = models.PositiveIntegerField(null=True, blank=True)  # moves
    won_after = models.PositiveIntegerField(null=True, blank=True)  # seconds
    was_helped = models.BooleanField(default=False)

    share_token = models.CharField(max_length=32, unique=True, null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["-played_at"]
        indexes = [
            models.Index(fields=["player", "-played_at"]),
            models.Index(fields=["player", "variant", "deal"]),
            models.Index(fields=["origin"]),
        ]

    def __str__(self) -> str:
        return f"{self.rules.about.name}, {self.deal_name.lower()}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @classmethod
    def dealt(cls, rules: Variant, number: int) -> "Game":
        """A new game, not yet saved."""
        return cls.starting_at(rules, rules.deal(number), number)

    @classmethod
    def starting_at(cls, rules: Variant, position: Position, number: int = OWN_POSITION) -> "Game":
        start, status = position.to_json(), cls.status_of(rules, position)
        game = cls(variant=rules.slug, deal=number, start=start, position=start, status=status)
        game.origin = position_key(rules, position)
        return game

    @classmethod
    def status_of(cls, rules: Variant, position: Position) -> Status:
        if rules.is_won(position):
            return cls.Status.WON
        return cls.Status.STUCK if rules.is_stuck(position) else cls.Status.PLAYING

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def deal_name(self) -> str:
        return "Own position" if self.deal == OWN_POSITION else f"Deal {self.deal}"

    @property
    def is_stored(self) -> bool:
        return not self._state.adding

    @property
    def current(self) -> Position:
        return Position.from_json(self.position)

    @property
    def played_steps(self) -> list[str]:
        return list(self.steps[: self.cursor])

    @property
    def moves(self) -> list[str]:
        """Every move that led to the current position, automatic ones included."""
        return " ".join(self.played_steps).split()

    def note_first_win(self, now: datetime) -> None:
        self.won_at, self.won_in = now, len(self.moves)
        self.won_after = int(self.elapsed.total_seconds())
        self.was_helped = self.is_branch or self.player.help.filter(origin=self.origin).exists()

    @property
    def percent_done(self) -> int:
        at_start = self.rules.cards_left(Position.from_json(self.start))
        return max(0, 100 * (at_start - self.rules.cards_left(self.current)) // at_start)


class Help(models.Model):
    """Help belongs to the player and the deal, so that starting again does not wash it away."""

    class Kind(models.TextChoices):
        HINT = "hint"
        CHECK = "check"
        SIGNAL = "signal"
        REVIEW = "review"
        SOLUTION = "solution"

    player = models.ForeignKey(Player, models.CASCADE, related_name="help", db_index=False)
    variant = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()
    origin = models.CharField(max_length=32)  # as Game.origin
    kind = models.CharField(max_length=10, choices=Kind)
    first_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "origin"])]

    def __str__(self) -> str:
        return f"{self.kind} in {self.variant} {self.deal}"

    @classmethod
    def record(cls, game: Game, kind: str) -> None:
        # Not unique: two rows mean no more than one, and merging players is then a single UPDATE.
        facts = {"player_id": game.player_id, "origin": game.origin, "kind": kind}
        if not cls.objects.filter(**facts).exists():
            cls.objects.create(**facts, variant=game.variant, deal=game.deal)


class Analysis(models.Model):
    """The solver's answer for a position, shared by every player and server process."""

    key = models.CharField(primary_key=True, max_length=32)
    verdict = models.CharField(max_length=10, blank=True)  # empty while the search runs
    line = models.TextField(blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"{self.key}: {self.verdict or 'searching'}"


class Tally(models.Model):
    """How often someone has done something in one window of time. See games/limits.py."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"
