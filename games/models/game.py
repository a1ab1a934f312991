import uuid
from datetime import timedelta

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.lookup import variants_for
from games.models import names
from games.models.clickable import Clickable
from games.models.player import Player
from games.models.secrecy import SECRET, Secrecy, SecrecyQuerySet
from games.models.signals import game_given_up
from games.models.steps import OWN_POSITION, position_key
from variants import VARIANTS
from variants.assists.dead_ends import why_dead
from variants.language.messages import Message
from variants.position import Position
from variants.rules.variant import Variant

MOST_MADE_LISTED = 30  # as each one's rules have to be read
GIVEN_UP = models.Q(won_at=None, given_up_at__isnull=False)
UNNUMBERED = models.Q(deal=OWN_POSITION)
WAITING = models.Q(is_set_aside=False) & ~models.Q(status="won")
# Two indexes carry what lists and statistics ask, as the rows are many times as long. Both must,
# or SQLite would take the fuller one even where the other leads straight to a deal.
OUTCOME = "slug", "deal", "start_key", "is_started", "won_at", "given_up_at", "id"


class GameQuerySet(SecrecyQuerySet["Game"]):
    def unfinished(self) -> "GameQuerySet":
        return self.exclude(status=Game.Status.WON)

    def waiting(self) -> "GameQuerySet":
        """Unfinished, and not left for a new deal."""
        return self.filter(WAITING)

    def given_up(self) -> "GameQuerySet":
        return self.filter(GIVEN_UP)

    def with_moves(self) -> "GameQuerySet":
        return self.filter(models.Q(is_started=True) | models.Q(is_branch=True))

    def to_continue(self) -> "GameQuerySet":
        """A game with no move in it never displaces a real one."""
        real = self.waiting().with_moves()
        return real if real.exists() else self.waiting().exclude(deal=OWN_POSITION)

    def with_losses(self) -> "GameQuerySet":
        """Given up, at a dead end or restarted: those in which a move may have lost the game."""
        is_stuck = models.Q(won_at=None, status=Game.Status.STUCK, is_started=True)
        return self.filter(GIVEN_UP | is_stuck | ~models.Q(restarted_lines=[]), ~SECRET)

    @transaction.atomic
    def leave(self) -> None:
        unwon = self.filter(is_started=True, won_at=None)
        unwon.filter(given_up_at=None).update(given_up_at=timezone.now())
        self.unfinished().update(is_set_aside=True)
        for game in unwon:
            game_given_up.send(Game, game=game)

    def made_variants(self) -> list[Variant]:
        """The latest of those that are not built in."""
        made = self.exclude(slug__in=VARIANTS).values("slug").annotate(at=models.Max("played_at"))
        return variants_for(made.order_by("-at").values_list("slug", flat=True)[:MOST_MADE_LISTED])

    def first_readable(self) -> "Game | None":
        return next((game for game in self[:10] if game.is_readable), None)


def _index_of_games_with(filled: str, *fields: str, name: str) -> models.Index:
    is_filled = models.Q(**{f"{filled}__isnull": False})
    return models.Index(fields=["player", *fields], condition=is_filled, name=name)


class Game(Secrecy, Clickable):
    """One deal as one player has played it: one row, which holds all that a click changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    start_key = models.CharField(max_length=32)  # the start's position_key: equal for equal deals
    advice = models.JSONField(default=dict, blank=True)  # asked of the coach, or said, just here

    is_set_aside = models.BooleanField(default=False)  # for a new deal, and not played since
    given_up_at = models.DateTimeField(null=True, blank=True)  # when first left, started and unwon
    is_branch = models.BooleanField(default=False)  # its first steps were copied from a review
    undos = models.PositiveIntegerField(default=0)
    elapsed: "models.DurationField[timedelta, timedelta]" = models.DurationField(default=timedelta)
    created_at = models.DateTimeField(default=timezone.now)
    is_started = models.BooleanField(default=False)  # a move has been made, even if since undone
    won_at = models.DateTimeField(null=True, blank=True)  # first; a Win has the rest
    # By the player's calendar. A streak reads these, and so none of their other games.
    daily_won_on = models.DateField(null=True, blank=True)  # if it was won as that day's deal
    goal_met_on = models.DateField(null=True, blank=True)  # if it first met a daily goal

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["-played_at"]
        indexes = [
            models.Index(fields=["player", "-played_at", "elapsed", *OUTCOME], name="by_time"),
            models.Index(fields=["player", *OUTCOME], name="by_deal"),
            models.Index(fields=["player", "-played_at"], condition=WAITING, name="waiting_games"),
            _index_of_games_with("won_at", "slug", "deal", "won_at", name="won_games"),
            _index_of_games_with("daily_won_on", "daily_won_on", "slug", name="won_dailies"),
            _index_of_games_with("goal_met_on", "goal_met_on", name="met_goals"),
            models.Index(fields=["start_key"]),
            models.Index(fields=["player", "deal", "id"], condition=UNNUMBERED, name="unnumbered"),
        ]

    def __str__(self) -> str:
        return names.of_game(self)

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @classmethod
    def dealt(cls, variant: Variant, number: int) -> "Game":
        """A new game, not yet saved."""
        return cls.starting_at(variant, variant.deal(number), number)

    @classmethod
    def starting_at(
        cls, variant: Variant, position: Position, number: int = OWN_POSITION
    ) -> "Game":
        start, status = position.to_json(), cls.status_of(variant, position)
        game = cls(slug=variant.slug, deal=number, start=start, position=start, status=status)
        game.start_key = position_key(variant, position)
        game.count_score()
        return game

    @property
    def deal_name(self) -> str:
        return names.of_deal(self)

    @property
    def is_stored(self) -> bool:
        return not self._state.adding

    @property
    def is_readable(self) -> bool:
        if not (super().is_readable and isinstance(self.advice, dict)):
            return False
        cards = (card.id for pile in self.current.values() for card in pile)
        return self.selection is None or self.selection in cards

    @property
    def why_dead(self) -> Message:
        is_as_dealt = bool(self.deal or self.is_secret) and not self.cursor
        return why_dead(self.variant, self.current, is_as_dealt=is_as_dealt)

    @property
    def has_moves(self) -> bool:
        return self.is_started or self.is_branch

    def has_earlier_attempt(self) -> bool:
        """Whether the player moved in another game with these cards, begun before this was won."""
        cards = {"start_key": self.start_key} if self.is_secret else {"deal": self.deal}
        others = Game.objects.filter(
            player=self.player_id, slug=self.slug, is_started=True, **cards
        )
        return (
            others.exclude(pk=self.pk).filter(created_at__lt=self.won_at or timezone.now()).exists()
        )


def one_for_a_game(name: str) -> "models.OneToOneField[Game, Game]":
    """With no constraint, as for a Checkpoint."""
    return models.OneToOneField(
        Game, models.CASCADE, primary_key=True, related_name=name, db_constraint=False
    )
