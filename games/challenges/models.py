import secrets
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Case, Exists, OuterRef, Q, Value, When
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.lookup import variant_for
from games.models import Game, Player
from variants import seeds
from variants.rules.variant import Variant

LONGEST_NAME = 30


def new_token() -> str:
    return secrets.token_urlsafe(12)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def public(self) -> "ChallengeQuerySet":
        """Every page starts from these."""
        return self.filter(is_taken_down=False)

    def made_by(self, player: Player | None) -> "ChallengeQuerySet":
        return self.filter(maker=player) if player else self.none()

    def of(self, player: Player | None) -> "ChallengeQuerySet":
        """Made or entered."""
        return self.made_by(player) | self.filter(
            pk__in=Entry.objects.of(player).values("challenge")
        )

    def slugs(self) -> "models.QuerySet[Any, Any]":
        """Of the games that they are played in, as a subquery."""
        return Round.objects.filter(challenge__in=self).order_by().values("slug")

    def deserted(self) -> "ChallengeQuerySet":
        """Its maker and all its players are gone, and no challenge leads to it as a rematch."""
        players = Entry.objects.filter(challenge=OuterRef("pk"), player__isnull=False)
        before = Challenge.objects.filter(rematch=OuterRef("pk"))
        in_use = Q(maker__isnull=False) | Q(entries__player__isnull=False)
        return self.filter(~Exists(players), ~Exists(before.filter(in_use)), maker=None)


class Challenge(models.Model):
    """One or more deals, open to whoever has the link. It outlasts its maker's account.

    With a closing time it is a tournament: the deals are secret, and closing fixes the standings.
    Without one the maker has picked the deal, and closing only keeps out new players.
    """

    token = models.CharField(max_length=32, unique=True, default=new_token)
    maker = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    created_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)  # which the maker may bring forward
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    is_taken_down = models.BooleanField(default=False, db_default=False)  # by a moderator

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @cached_property
    def deals(self) -> "list[Round]":
        return list(self.rounds.all())

    @property
    def variants(self) -> list[Variant]:
        return [*map(variant_for, dict.fromkeys(each.slug for each in self.deals))]

    @property
    def game_names(self) -> str:
        return " · ".join(variant.about.translated.name for variant in self.variants)

    @property
    def is_tournament(self) -> bool:
        return self.closes_at is not None

    @cached_property
    def is_closed(self) -> bool:
        """Asked once, so that a request does not see the time pass halfway through."""
        return bool(self.closed_at or (self.closes_at and self.closes_at <= timezone.now()))

    @property
    def is_over(self) -> bool:
        return self.is_tournament and self.is_closed

    @property
    def public_rematch(self) -> "Challenge | None":
        return self.rematch if self.rematch and not self.rematch.is_taken_down else None

    def shows_deals_to(self, entry: "Entry | None") -> bool:
        return not self.is_tournament or self.is_over or bool(entry and entry.is_finished)


class Round(models.Model):
    """One of a challenge's deals. They are played in order."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["challenge", "number"], name="round_once")]

    def __str__(self) -> str:
        return f"round {self.number}, {self.slug}"

    @property
    def variant(self) -> Variant:
        return variant_for(self.slug)

    @property
    def is_checked(self) -> bool:
        """Known to be winnable. A made game's never is, as it is drawn from all its deals."""
        return self.deal in seeds.winnable_deals(self.slug)


class EntryQuerySet(models.QuerySet["Entry"]):
    def public(self) -> "EntryQuerySet":
        """Those that others may see, each with the `public_name` that they may see it by."""
        shown = self.filter(is_removed=False, is_struck=False, challenge__is_taken_down=False)
        name = Case(When(player__is_name_hidden=True, then=Value("")), default="name")
        return shown.exclude(player__in=Player.objects.suspended()).annotate(public_name=name)

    def of(self, player: Player | None) -> "EntryQuerySet":
        """To filter by no player would find the entries of deleted accounts."""
        return self.filter(player=player) if player else self.none()


class Entry(models.Model):
    """A player's place in a challenge. It outlasts its removal, so there is no second.

    It also outlasts the player's account, without its name, so that nobody's place changes.
    """

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="entries", db_index=False
    )
    games: "models.ManyToManyField[Game, Attempt]" = models.ManyToManyField(
        Game, through="Attempt", related_name="entries"
    )
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)  # when the challenge was accepted
    is_removed = models.BooleanField(default=False)  # by the challenge's maker
    is_struck = models.BooleanField(default=False, db_default=False)  # by a moderator

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["player", "challenge"], name="one_entry_for_a_player")
        ]

    def __str__(self) -> str:
        return self.name or f"entry {self.pk}"

    @cached_property
    def latest(self) -> "Attempt | None":
        """All before it are finished."""
        return self.attempts.select_related("game", "round").order_by("round__number").last()

    @property
    def under_way(self) -> "Attempt | None":
        return self.latest if self.latest and not self.latest.is_finished else None

    @property
    def round_to_play(self) -> Round | None:
        """The one under way, or else the next."""
        if self.challenge.is_over:
            return None
        if self.under_way:
            return self.under_way.round
        return next(
            iter(self.challenge.deals[self.latest.round.number if self.latest else 0 :]), None
        )

    @property
    def is_finished(self) -> bool:
        return self.round_to_play is None


class Attempt(models.Model):
    """A player's one attempt at a round. It outlasts its game, so there is no second."""

    class State(models.TextChoices):
        WON = "won", _("Won")
        WAITING = "waiting", _("Not begun")  # so there is no row yet
        PLAYING = "playing", _("Playing")
        STUCK = "stuck", _("Dead end")  # from which a move can still be taken back
        GAVE_UP = "gave-up", _("Gave up")
        TIMED_OUT = "timed-out", _("Out of time")
        DELETED = "deleted", _("Game deleted")

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="attempts", db_index=False)
    round = models.ForeignKey(Round, models.CASCADE, related_name="attempts")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="attempts")
    had_played = models.BooleanField(default=False)  # this deal, in another game

    # Stored once: at the win, on giving up or at the closing. Until then the game has them.
    final_state = models.CharField(max_length=10, choices=State, blank=True)
    position = models.JSONField(null=True, blank=True)
    seconds = models.PositiveIntegerField(null=True, blank=True)  # to the win
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    was_helped = models.BooleanField(default=False)
    was_restarted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "round"], name="one_attempt")]

    def __str__(self) -> str:
        time = f" in {self.seconds} s" if self.seconds is not None else ""
        return f"{self.final_state}{time}, {self.moves} moves" if self.final_state else "unfinished"

    @property
    def state(self) -> State:
        if self.final_state:
            return self.State(self.final_state)
        if not (self.game and self.game.is_readable):
            return self.State.DELETED
        return self.State.STUCK if self.game.status == Game.Status.STUCK else self.State.PLAYING

    @property
    def is_finished(self) -> bool:
        return self.state not in (self.State.PLAYING, self.State.STUCK)
